step "It is no Deployment, so it has no rollout."
findings deployment
step "They are no Nodes, so the finding stays a warning."
findings nodes
