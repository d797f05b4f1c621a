# needs: helm
step "The release overrides the default, with which the rollout is stuck."
findings
step "Without the release, the default counts."
git rm -qr cluster
findings
