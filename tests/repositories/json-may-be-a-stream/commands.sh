step "Each file holds two objects."
findings streams
step "Other JSON is ignored, even if it does not parse."
findings others
