git remote add origin https://git.example/shop.git
step "The set's file lies outside the path, and still has the words Application and shop"
edit argocd/apps.yaml '- app: shop' '# - app: shop'
pretty --base HEAD --select data-pruned apps/shop
findings --base HEAD --select data-pruned apps/wiki
step "It does not parse, so the app may still be in it"
echo 'spec: [' >>argocd/apps.yaml
findings --base HEAD --select data-pruned apps/shop
