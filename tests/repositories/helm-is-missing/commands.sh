step "That is said once for both charts, and plain manifests are still checked."
check --select antiaffinity-surge
findings
findings --strict
