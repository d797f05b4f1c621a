# needs: helm
cp -R "$CASE/outside" ..
ln -s "$PWD/../outside/web.yaml" shop/templates/web.yaml
findings
