step "Nothing shows these two folders to be different clusters."
check --select pod-security-refuses
