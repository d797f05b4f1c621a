step "The overlay gives the image, so the base is no root, whichever of them has a config."
echo '{}' >prod/.kubehazard.yaml
check --select schema
mv prod/.kubehazard.yaml base
check --select schema
step "Named alone, it is."
check base --select schema
