# The old version was not read from a cluster, which may have dropped the field from it too.
# args: --kubernetes-version 1.32
apiVersion: v1
kind: Pod
metadata: {name: build, namespace: shop}
spec:
  hostUsers: false # expect: warning
  containers: [{name: build, image: "build:1"}]
--- # file: previous.yaml
apiVersion: v1
kind: Pod
metadata: {name: build, namespace: shop}
spec:
  hostUsers: false
  containers: [{name: build, image: "build:1"}]
