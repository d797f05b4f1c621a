# Only a separator in the first column starts a document.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data:
  page.md: |
    ---
    title: Cart
    ---
