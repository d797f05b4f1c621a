step "A mistake is staged, and mended only on disk."
edit cart.yaml selector selecter
git show HEAD:cart.yaml >cart.yaml
hook
step "A sound edit is staged, and a mistake is only on disk."
edit cart.yaml 'port: 80' 'port: 81'
git show HEAD:cart.yaml | sed s/selector/selecter/ >cart.yaml
hook
step "With nothing staged, the tracked files count as they are on disk."
git reset -q
cp cart.yaml untracked.yaml
hook
