resources: [../base]
commonLabels:
  team: checkout
