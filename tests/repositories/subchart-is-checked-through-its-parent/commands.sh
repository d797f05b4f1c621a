# needs: helm
step "The parent's values make it stuck."
findings
step "Its own values do, but the parent turns it off."
echo 'cart: {enabled: false}' >shop/values.yaml
edit shop/charts/cart/values.yaml 'unavailable: 1' 'unavailable: 0'
findings
