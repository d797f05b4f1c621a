step "The four files are alike, but dispatch is not the word patch."
findings
