step "A mistake in a file that nothing deploys is a note, unless the file is named or changed."
check
check cart/spare.yaml
edit cart/spare.yaml 'ports:' 'portz:'
hook
git reset -q --hard
step "To list it is to deploy the mistake."
edit cart/kustomization.yaml '# - spare' '- spare'
hook
git reset -q --hard
step "A file that is no longer listed provides nothing."
edit cart/kustomization.yaml '- settings' '# - settings'
hook
