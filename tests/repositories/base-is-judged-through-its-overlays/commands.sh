step "One line of the base is one finding for both overlays."
findings
occurrences
step "The only overlay cures it."
git rm -qr dev
apply with-cure
findings
step "The base is named."
findings base
