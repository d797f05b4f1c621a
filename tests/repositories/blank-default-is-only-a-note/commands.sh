# needs: helm
step "The defaults leave an image and a claim's name blank."
findings shop
step "The given values still leave the image blank."
findings shop --values prod.yaml
step "A name ends in a blank default."
findings mirror
