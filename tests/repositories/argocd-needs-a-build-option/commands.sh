git remote add origin https://git.example/shop.git
step "Argo CD's settings are elsewhere"
check --select build-option-missing
step "They are here, and have neither flag"
apply settings
check --select build-option-missing
step "They have one"
edit argocd/settings.yaml '# ' ''
check --select build-option-missing
step "The facts have both"
sed 's/--enable-helm/& --load-restrictor=LoadRestrictionsNone/' argocd/settings.yaml >../facts.yaml
check --select build-option-missing --facts ../facts.yaml
