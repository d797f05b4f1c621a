namespace: shop
resources: [../base, staging-only.yaml]
