step "Version 0.1.0 wrote this baseline, with positions in lists."
check --baseline baseline.json
check
