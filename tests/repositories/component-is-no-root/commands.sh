step "It needs no kustomize, and its patch is no object."
findings
