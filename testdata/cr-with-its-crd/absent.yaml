# The CRD comes from elsewhere.
# args: --applied-by helm4
apiVersion: shop.example/v1
kind: Cart
metadata: {name: first}
