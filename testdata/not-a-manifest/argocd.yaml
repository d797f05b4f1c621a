# Argo CD passes over YAML with no kind, but not over JSON, nor over a tool's own object.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: https://git.example/shop/ops.git
    path: apps/web
    directory: {recurse: true}
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: live
--- # file: apps/web/values.yaml
replicas: 2
--- # file: apps/web/board.json
{"panels": []} # expect: error
--- # file: apps/web/local/kind.yaml
apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster # expect: error
