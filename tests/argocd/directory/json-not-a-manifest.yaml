# Unlike YAML, a JSON file with no kind is an error.
# argocd: fails "Object 'Kind' is missing"
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: THIS_REPOSITORY
    targetRevision: HEAD
    path: files
--- # file: files/a.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
--- # file: files/package.json
{"name": "shop"}
