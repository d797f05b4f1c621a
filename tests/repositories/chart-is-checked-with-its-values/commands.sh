# needs: helm
step "The defaults are safe."
findings --strict
step "The production values are not."
findings charts/shop --values charts/shop/values-prod.yaml
step "The rendered excerpt is shown."
pretty charts/shop --values charts/shop/values-prod.yaml
step "The later values file wins."
findings charts/shop --values charts/shop/values-prod.yaml --values charts/shop/values.yaml
