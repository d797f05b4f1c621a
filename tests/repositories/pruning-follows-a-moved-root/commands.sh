# A removal is always new, so both runs must report the same.
pruned() {
  findings --base HEAD --select data-pruned
  findings --base HEAD --select data-pruned --new-only
}

step "The folder moves, and its deployer follows."
git mv apps/shop apps/store
edit cluster/shop.yaml apps/shop apps/store
pruned
step "The claim is removed too."
git rm -qf apps/store/data.yaml
pruned
step "The root does not build, so nothing is pruned."
echo 'resources: [settings.yaml, absent.yaml]' >apps/store/kustomization.yaml
pruned
