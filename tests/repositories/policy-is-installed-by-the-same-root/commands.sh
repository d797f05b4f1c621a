step "On a first install it may not be in force yet."
findings
step "It is deployed already."
findings --base HEAD
