# needs: helm
step "The Widget is created before the webhook."
findings shop
step "It is created after the webhook, whose backend is not ready yet."
edit shop/templates/widget.yaml pre-install post-install
findings shop
