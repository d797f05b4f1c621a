step "One upgrade of the CRD mends the first two. Each of the others needs an edit."
check --select unknown-kind
