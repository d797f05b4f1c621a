# JSON files are read, and files with other endings are not.
# argocd: deploys 1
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
--- # file: files/a.json
{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}
--- # file: files/b.yaml.txt
apiVersion: v1
kind: ConfigMap
metadata: {name: b}
--- # file: files/c.YAML
apiVersion: v1
kind: ConfigMap
metadata: {name: c}
