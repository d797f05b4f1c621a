step "Nothing shows whether it is deployed."
check
step "The repository has an entry point, which doesn't reach it."
apply with-flux
check
step "An ApplicationSet, whose generator needs a live service, might."
apply with-set
check
step "The entry point does reach it."
edit flux/apps.yaml ./live ./attic
check
