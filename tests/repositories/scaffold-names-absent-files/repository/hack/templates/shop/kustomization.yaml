resources: [../../common/shop]
