step "Two apps wait for one chart."
check --select webhook-not-ready
step "A third is new, and its own line is shown."
apply with-search
hook
