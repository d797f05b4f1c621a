step "A null selector matches no pod, an empty one matches all, and a null strategy is the default."
findings
