step "Only staging enforces the restricted level, and only prod has the Deployment."
check --select pod-security-refuses
step "Two folders that define one Kustomization are two clusters, whatever their parent is called."
git mv clusters sites
check --select pod-security-refuses
step "Staging gets the Deployment too."
apply in-staging-too
check --select pod-security-refuses
