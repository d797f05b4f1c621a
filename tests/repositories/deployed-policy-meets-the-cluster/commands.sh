step "A policy that is deployed to the cluster applies to its other deployments, but not to a loose example."
findings
step "Kyverno passes over the system's namespaces."
edit apps/web.yaml 'namespace: shop' 'namespace: kube-system'
findings
