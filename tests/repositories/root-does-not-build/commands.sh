# needs: kustomize
step "Nothing shows whether it is deployed."
check
step "The repository has an entry point, which doesn't reach it."
apply with-flux
check
step "It does reach it."
edit flux/apps.yaml ./live ./attic
check
