apiVersion: v2
name: shop
version: 1.0.0
dependencies:
  - {name: cart, version: 1.0.0, condition: cart.enabled}
