step "An older copy lies beside the CRD that is listed."
check --select schema
