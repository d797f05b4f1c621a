# Each of the three kinds of ignore, with nothing to hide.
apiVersion: v1
kind: ConfigMap
metadata:
  # kubehazard: ignore[webhook-not-ready] # expect: note
  name: settings
  annotations:
    kubehazard.io/ignore: webhook-not-ready # expect: note
--- # file: .kubehazard.yaml
ignore:
  - {rule: webhook-not-ready, name: gone} # expect: note
