apiVersion: shop.example/v1
kind: Cart
metadata: {name: first}
