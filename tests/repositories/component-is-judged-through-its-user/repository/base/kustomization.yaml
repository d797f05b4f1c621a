resources: [web.yaml]
namePrefix: shop-
