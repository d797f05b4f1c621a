namespace: shop
resources: [../base, prod-only.yaml]
