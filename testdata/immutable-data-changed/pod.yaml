# A bare Pod gets other arguments.
# proof: refused "pod updates may not change fields other than"
apiVersion: v1
kind: Pod
metadata: {name: shell, namespace: shop, labels: {app: shell}}
spec:
  containers:
    - name: shell
      image: registry.example/shell:1
      args: [--fast] # expect: error
--- # file: previous.yaml
apiVersion: v1
kind: Pod
metadata: {name: shell, namespace: shop, labels: {app: shell}}
spec:
  containers:
    - {name: shell, image: registry.example/shell:1, args: [--safe]}
