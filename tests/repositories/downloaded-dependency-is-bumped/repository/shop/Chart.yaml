apiVersion: v2
name: shop
version: 0.1.0
dependencies:
  - {name: cart, repository: "https://charts.example.com", version: 1.0.0}
