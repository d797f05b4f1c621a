# needs: helm
step "Only a comment changes, so the random password is no change."
echo 'mode: fast # edited' >values.yaml
findings --base HEAD --strict
step "The value beside the password changes."
echo 'mode: safe' >values.yaml
findings --base HEAD --strict
step "The pods carry the time, which is unknown even where two renders agree on it."
apply with-stamp
commit
edit values.yaml fast safe
findings --base HEAD --strict
