step "Only staging enforces the restricted level, and only prod has the Deployment."
check --select pod-security-refuses
step "Two folders that define one Kustomization are two clusters, whatever their parent is called."
git mv clusters sites
check --select pod-security-refuses
step "Staging gets the Deployment too."
apply in-staging-too
check --select pod-security-refuses
step "So are two folders below one provider, and two files."
reset
mkdir clusters/cloud
git mv clusters/prod clusters/staging clusters/cloud
check --select pod-security-refuses
git mv clusters/cloud/prod/shop.yaml clusters/prod.yaml
git mv clusters/cloud/staging/shop.yaml clusters/staging.yaml
check --select pod-security-refuses
reset
echo 'clusters: [{name: prod}, {name: staging}]' >.kubehazard.yaml
each_cluster() {
  for cluster in prod staging; do
    check --select render,unmatched-entry --strict --cluster $cluster
  done
}
step "An image that matches nothing is prod's alone."
echo '{resources: [cart.yaml], images: [{name: registry.example/kart, newTag: "2"}]}' >cart/kustomization.yaml
each_cluster
step "So is a root that does not build."
echo 'resources: [absent.yaml]' >cart/kustomization.yaml
each_cluster
step "And a deployer that is not followed, although staging has a deployer of the same name."
rm -r cart
each_cluster
