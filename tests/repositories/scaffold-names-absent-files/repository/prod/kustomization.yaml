resources: [../base/shop]
