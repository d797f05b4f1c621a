step "A variable is unknown, even with a default."
findings variables
step "The objects of an OpenShift Template are checked."
findings openshift/literal
step "Its parameters are unknown."
findings openshift/parameters
