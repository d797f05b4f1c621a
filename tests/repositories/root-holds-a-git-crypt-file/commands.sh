printf '\000GITCRYPT\000\377\376' >prod/key.yaml
step "The locked file is a resource."
findings prod base
step "It is the input of a generator."
echo 'secretGenerator: [{name: key, envs: [key.yaml]}]' >prod/kustomization.yaml
findings prod base
