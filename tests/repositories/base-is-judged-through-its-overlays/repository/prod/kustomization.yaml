resources: [../base]
namePrefix: prod-
