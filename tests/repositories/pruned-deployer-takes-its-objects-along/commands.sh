# A removal is always new, so both runs must report the same.
pruned() {
  findings --base HEAD --select data-pruned
  findings --base HEAD --select data-pruned --new-only
}

for paths in cluster/shop.yaml 'cluster/shop.yaml apps' apps; do
  step "Removed: $paths"
  echo "$paths" | xargs git rm -qr
  pruned
  reset
done
for deployer in flux-orphans argocd-with-finalizer argocd-without-finalizer; do
  step "Removed: the deployer $deployer"
  cp "$CASE/deployers/$deployer.yaml" cluster/shop.yaml
  commit
  git rm -q cluster/shop.yaml
  pruned
  reset
done
