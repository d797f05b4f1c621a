apiVersion: v1
kind: ConfigMap
metadata: {name: routes}
data:
  any: (.*)
  either: (cart|shop)
  end: ($|/)
  debug: no
