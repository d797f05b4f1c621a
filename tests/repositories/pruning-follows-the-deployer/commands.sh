step "Flux's copy of the repository loses the claim."
echo claim.yaml >apps/web/.sourceignore
git add -A
hook
reset
step "A variable that becomes known renames nothing."
edit flux/web.yaml 'substitute: {}' 'substitute: {APP: web}'
hook
reset
step "An Application loses one of its sources."
edit argocd/cart.yaml '    - {repoURL: https://git.example/shop/ops.git, path: apps/store}' ''
hook
reset
step "Or that source loses its last object."
git rm -q apps/store/claim.yaml
hook
reset
step "The folders move, and the remote shows that the path starts at the top."
git remote add origin https://git.example/shop/ops.git
mkdir kubernetes
git mv apps kubernetes
check argocd
