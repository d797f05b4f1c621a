# args: --namespace shop
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  zone: b # expect: error policy/frozen
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {zone: a}
