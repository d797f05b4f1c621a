step "The term repels pods in default, and the Deployment names no namespace."
findings
findings --namespace default
