# needs: helm
step "The CRD is one of the chart's objects, and the call of fail in it is text."
findings shop
