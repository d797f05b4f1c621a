edit cart/cart.yaml selector selecter
commit
git config uploadpack.allowFilter true
git clone -q --filter=blob:none --sparse "file://$PWD" ../clone
cd ../clone || exit
git sparse-checkout set cart
step "What lies outside the sparse checkout has not been fetched, its config included."
edit cart/cart.yaml 'port: 80' 'port: 81'
hook --verbose --select unknown-field
step "Neither has the old version of a file."
check --base HEAD~1 --new-only --select unknown-field
git diff --stat HEAD~1 >/dev/null
check --base HEAD~1 --new-only --select unknown-field
