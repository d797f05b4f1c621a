# A live pod has `hostUsers`, so that gate is on. Nothing shows the same of `resources`.
# args: --kubernetes-version 1.32
apiVersion: v1
kind: Pod
metadata: {name: build, namespace: shop}
spec:
  hostUsers: false
  resources: {limits: {cpu: "1"}} # expect: warning
  containers: [{name: build, image: "build:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: Pod
metadata: {name: other, namespace: shop, uid: 5d1c, resourceVersion: "7"}
spec:
  hostUsers: false
  containers: [{name: build, image: "build:1"}]
