resources:
  - https://git.example.com/shop/base?ref=v1
