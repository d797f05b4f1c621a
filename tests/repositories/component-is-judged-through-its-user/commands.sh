step "The patch is found although the base has renamed its target."
findings
occurrences
