step "Its Kustomization is commented out, so nothing puts the Deployment into the restricted Namespace."
check --select pod-security-refuses
edit flux/kustomization.yaml '# - cart' '- cart'
check --select pod-security-refuses
