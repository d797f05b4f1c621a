apply with-label
findings --base HEAD
step "The new label is quoted beside the old selector."
pretty --base HEAD
