step "That is said once for both roots, and complete resources are still checked."
check --select antiaffinity-surge
findings
findings --strict
