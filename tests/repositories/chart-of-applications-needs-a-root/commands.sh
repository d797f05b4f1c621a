# needs: helm
git remote add origin https://git.example/shop.git
step "Nothing deploys the chart"
findings --select missing-path
step "A root Application does"
sed 's/name: shop/name: root/; s/path: shop/path: apps/' apps/templates/shop.yaml >root.yaml
findings --select missing-path
