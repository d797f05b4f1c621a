resources: [web.yaml]
namePrefix: idle-
