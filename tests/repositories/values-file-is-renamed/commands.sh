# needs: helm
step "The old version is rendered with the file that it had."
git mv live.yaml prod.yaml
edit .kubehazard.yaml live prod
hook
