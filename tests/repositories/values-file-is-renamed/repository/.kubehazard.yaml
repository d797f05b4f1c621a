charts:
  - {path: cart, values: [live.yaml]}
