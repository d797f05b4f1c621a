# needs: helm
step "Its folder, name and alias all differ. The values file is not listed as unchecked."
findings --values shop/prod.yaml
