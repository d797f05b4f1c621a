step "The root has an object that spare.yaml could patch, so nothing follows from what it lacks."
findings
step "With nothing to patch, it is a whole object that nothing deploys."
apply nothing-to-patch
findings
