resources: [../base]
namePrefix: busy-
