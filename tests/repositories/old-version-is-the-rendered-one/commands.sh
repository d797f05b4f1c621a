findings --base HEAD
step "The patch that set the account is removed."
echo 'resources: [web.yaml]' >app/kustomization.yaml
rm app/account.yaml
findings --base HEAD
