step "The generator merges into the ConfigMap that lacks the key."
findings --select config-key-missing
step "It merges into another."
edit prod/kustomization.yaml 'name: settings' 'name: other'
findings --select config-key-missing
