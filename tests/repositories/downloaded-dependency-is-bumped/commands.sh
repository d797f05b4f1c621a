# needs: helm
echo '*.tgz' >.gitignore
commit
step "The archive on disk is still the old version."
helm package "$CASE/cart" -d shop/charts >/dev/null
edit shop/Chart.yaml 'version: 1.0.0}' 'version: 2.0.0}'
hook
step "The new version has a mistake, and says nothing of what the old one held."
rm shop/charts/*.tgz
cp -R "$CASE/cart" ../cart
sed s/selector/selecter/ "$CASE/cart/templates/cart.yaml" >../cart/templates/cart.yaml
helm package ../cart --version 2.0.0 -d shop/charts >/dev/null
hook
