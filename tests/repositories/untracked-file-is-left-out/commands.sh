echo 'kind: [' >broken.yaml
findings --tracked
step "Git knows the file."
git add broken.yaml
findings --tracked
