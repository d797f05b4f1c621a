step "Line 10 of the base says maxUnavailable: 1, which is safe, so the finding is where the 0 comes from."
findings
