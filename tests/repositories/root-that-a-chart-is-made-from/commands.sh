step "Its namespace is a Helm expression, so it is a template."
findings
