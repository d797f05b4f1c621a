# needs: helm
step "The template keeps the password that the cluster has, so the new value is no edit."
edit values.yaml first second
findings --base HEAD --strict
