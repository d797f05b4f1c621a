apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
  namespace: argocd
spec:
  destination: {name: in-cluster, namespace: shop}
  source:
    repoURL: https://git.example.com/shop.git
    path: apps/shop
  ignoreDifferences:
    - kind: PersistentVolumeClaim
      jsonPointers: [/spec/volumeName]
  syncPolicy:
    syncOptions: [RespectIgnoreDifferences=true]
