resources: [../base]
components: [../ha]
namePrefix: prod-
