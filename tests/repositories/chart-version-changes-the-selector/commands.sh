# needs: helm
findings --base HEAD
step "The version is bumped."
edit shop/Chart.yaml 1.0.0 1.1.0
findings --base HEAD
step "Both renderings are quoted."
pretty --base HEAD | grep "helm.sh/chart: shop-1"
