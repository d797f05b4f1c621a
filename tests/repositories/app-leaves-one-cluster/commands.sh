step "The claim moves to the other cluster"
git mv apps/prod/orders.yaml apps/test
findings --base HEAD --select data-pruned
reset
step "Its cluster and its folder are only renamed"
git mv clusters/prod clusters/live
git mv apps/prod apps/live
edit clusters/live/apps.yaml apps/prod apps/live
findings --base HEAD --select data-pruned
reset
step "One cluster's deployer can no longer be followed, so its folder may still be deployed"
edit clusters/test/apps.yaml 'GitRepository, name: flux-system' 'OCIRepository, name: apps'
edit clusters/test/apps.yaml ./apps/test ./
findings --base HEAD --select unknown-field
