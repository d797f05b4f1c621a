# None of these is a boolean or a number, and the keys stay as written.
# proof: accepted "12:30"
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  quoted: "no"
  block: |-
    yes
  version: 1.2.3
  day: 2030-01-31
  time: 12:30
  9000: shop/cart:80
  "on": push
  true: kept
