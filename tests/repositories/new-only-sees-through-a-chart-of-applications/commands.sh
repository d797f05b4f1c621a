# needs: helm
findings --base HEAD --new-only
step "Only the unchanged chart of Applications names this values file."
edit charts/shop/values-prod.yaml 'unavailable: 1' 'unavailable: 0'
findings --base HEAD --new-only
