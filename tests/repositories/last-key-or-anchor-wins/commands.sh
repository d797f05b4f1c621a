step "Two replicas are stuck, and nine would not be."
findings
