resources: [own.yaml, shop.yaml]
