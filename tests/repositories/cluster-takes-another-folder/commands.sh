step "Staging is pointed at the folder that prod deploys, which lacks one of its claims"
edit clusters/staging/apps.yaml apps/staging apps/prod
findings --base HEAD --select data-pruned
commit
step "It is pointed back, and loses the other"
edit clusters/staging/apps.yaml apps/prod apps/staging
findings --base HEAD --select data-pruned
