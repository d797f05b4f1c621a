step "It is not built, and its patch is no object."
findings
