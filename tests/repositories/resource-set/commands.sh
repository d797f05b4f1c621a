step "Each input gives a Kustomization, which is followed. An object that comes out twice counts once."
deployed
step "An input that goes takes its claim along."
edit flux/tenants.yaml '    - {tenant: red, size: 1}' ''
hook
reset
step "A misspelt input fails."
edit flux/tenants.yaml 'inputs.size' 'inputs.sise'
check
reset
step "A provider that asks a live service leaves it unchecked."
edit flux/tenants.yaml 'type: Static' 'type: GitHubPullRequest'
findings --strict
