step "Each cluster's deployer decides what becomes of a removed object."
git rm -q apps/data.yaml
run diff --base HEAD
reset
step "Only the rights that are new are listed."
edit apps/rights.yaml '\[pods\]' '[pods, secrets]'
edit apps/rights.yaml '\["\*"\]' '[deployments]'
edit apps/rights.yaml 'name: staff}' 'name: staff}, {kind: Group, name: guests}'
run diff --base HEAD
reset
step "A root that gets its first deployer is added, and what only it deployed is removed."
edit platform/tools.yaml ./tools ./cart
run diff --base HEAD
reset
step "What a broken root deployed, and what that deployed, is not removed."
edit platform/kustomization.yaml tools.yaml tols.yaml
run diff --base HEAD
reset
step "A chart that was not fetched is said to be so."
edit apps/cache.yaml 1.0.0 1.1.0
run diff --base HEAD
run check --base HEAD --new-only --format markdown
