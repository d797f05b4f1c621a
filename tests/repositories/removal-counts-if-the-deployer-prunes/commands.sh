# A removal is always new, so both runs must report the same.
pruned() {
  findings --base HEAD --select data-pruned
  findings --base HEAD --select data-pruned --new-only
}

for deployer in flux-prunes flux-keeps flux-is-suspended argocd-prunes argocd-keeps; do
  step "$deployer"
  cp "$CASE/deployers/$deployer.yaml" cluster/shop.yaml
  commit
  git rm -q apps/shop/data.yaml
  pruned
  reset
done
