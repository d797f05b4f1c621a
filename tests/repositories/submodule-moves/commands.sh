(mkdir ../base && cd ../base && git init -q -b main && apply base && commit)
git -c protocol.file.allow=always submodule -q add ../base base
commit
(cd base && edit cart.yaml selector selecter && commit)
step "The submodule has moved, but that isn't staged."
edit prod/kustomization.yaml 'namePrefix: prod-' 'namePrefix: live-'
hook
step "It is staged."
git add base
hook
