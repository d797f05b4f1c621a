step "What is in view decides what it can. No budget is in view for cart, but the cluster may have one."
findings apps --policy policies
step "A snapshot that holds all the budgets settles it."
findings apps --policy policies --facts cluster.yaml
step "A message that is computed after a Secret was read is withheld."
apply with-secret
findings secret/objects.yaml --policy secret/policy.yaml
