step "pods/* granted nothing, and */status granted pods/status"
edit role.yaml '"pods/.*status"' 'pods/exec, pods/status'
run diff --base HEAD
reset
step "An object's name does not make its finding a refusal"
apply later
run diff --base HEAD
