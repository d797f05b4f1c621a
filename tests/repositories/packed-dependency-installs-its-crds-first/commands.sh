# needs: helm
mkdir shop/charts
git archive --output=shop/charts/carts-1.0.0.tgz --prefix=carts/ HEAD:carts
findings shop --select cr-with-its-crd
