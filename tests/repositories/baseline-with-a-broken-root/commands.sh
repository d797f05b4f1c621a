step "Version 0.1.0 wrote this baseline, when the finding was a note."
check --baseline baseline.json --select render
check --select render
