# In a walk, YAML that is not a manifest is skipped.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
--- # file: compose.yaml
services:
  cart: {image: registry.example/cart:1}
