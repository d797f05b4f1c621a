# The chart is from elsewhere, and its values are not.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: cache, namespace: argocd}
spec:
  sources:
    - {repoURL: https://git.example/shop/ops.git, ref: values}
    - repoURL: https://charts.example
      chart: cache
      helm:
        valueFiles: [$values/values/cahce.yaml] # expect: warning
--- # file: values/cache.yaml
replicas: 2
