step "The variable in the path is prod, so only apps/prod gets the target namespace."
findings
occurrences
