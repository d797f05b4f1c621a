# The image may change, and the pull policy stays.
# proof: works
apiVersion: v1
kind: Pod
metadata: {name: shell, namespace: shop, labels: {app: shell}}
spec:
  activeDeadlineSeconds: 600
  containers:
    - {name: shell, image: registry.example/shell:latest}
--- # file: previous.yaml
apiVersion: v1
kind: Pod
metadata: {name: shell, namespace: shop, labels: {app: shell}}
spec:
  containers:
    - {name: shell, image: registry.example/shell:1}
