step "A scaffold's paths start from where its copy will lie. Another root's don't."
findings
