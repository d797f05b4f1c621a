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
reset
step "A null among its values deletes a default."
edit apps/cache.yaml '^  chart:' '  values: {limits: null}\n  chart:'
git commit -qam values
edit apps/cache.yaml 'limits: null' 'limits: null, probe: null'
run diff --base HEAD
reset
step "A variable that changes in a Secret changes what uses it."
echo '{apiVersion: v1, kind: Secret, metadata: {name: vars, namespace: flux-system}, stringData: {TAG: one, IDLE: a}}' >clusters/prod/vars.yaml
edit platform/tools.yaml 'prune: true' 'prune: true, postBuild: {substituteFrom: [{kind: Secret, name: vars}]}'
edit tools/debug.yaml web:1 "web:\${TAG}"
git add .
git commit -qm variables
edit clusters/prod/vars.yaml 'IDLE: a' 'IDLE: b'
run diff --base HEAD
edit clusters/prod/vars.yaml one two
run diff --base HEAD
reset
step "A deployer that is no longer listed is removed with what it deploys, although its file stays."
mkdir platform/tools
git mv platform/tools.yaml platform/tools/deployer.yaml
edit platform/kustomization.yaml tools.yaml tools/deployer.yaml
git commit -qm moved
edit platform/kustomization.yaml tools/deployer.yaml ''
run diff --base HEAD
git commit -qm unlisted
edit platform/kustomization.yaml '\[\]' '[tools/deployer.yaml]'
run diff --base HEAD
