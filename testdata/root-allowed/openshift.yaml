# An SCC fills it in.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  containers:
    - {name: web, image: registry.example/web:1}
--- # file: .kubehazard.yaml
clusters: [{name: prod, platform: openshift}]
