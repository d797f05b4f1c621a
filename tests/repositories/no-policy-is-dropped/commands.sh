step "What can't be run is an error that names it, and the rest still runs."
check apps --policy policies
step "Alone, too."
check apps --policy policies/add-team.yaml
check apps --policy policies/labels.rego
step "In the facts or the input it is counted, and may mend a violation."
findings apps --policy policies/registries.yaml --facts policies/add-team.yaml
findings policies/constraint.yaml
step "A policy that is misspelt so that it checks nothing is an error too."
apply misspelt
check apps --policy misspelt
