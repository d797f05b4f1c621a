# needs: helm
step "The finding may be on the file or in the second branch, but never on lines 2 to 21."
findings
