edit prod/kustomization.yaml base 'base, absent.yaml'
step "Nothing shows whether it is deployed."
findings
step "It is named."
findings prod
step "This change broke it."
findings --base HEAD
step "It was broken before."
commit
findings --base HEAD
