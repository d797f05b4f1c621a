# needs: helm
step "Only east has both the production values and too few nodes."
findings
occurrences
