# Argo CD deletes it first.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}}
provisioner: disk.example
reclaimPolicy: Retain
--- # file: previous.yaml
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.example
