# A folder's name alone excludes nothing.
# argocd: deploys 5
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
    directory: {recurse: true, exclude: sub}
--- # file: files/a.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
--- # file: files/b.yml
apiVersion: v1
kind: ConfigMap
metadata: {name: b}
--- # file: files/sub/c.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: c}
--- # file: files/sub/deep/d.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: d}
--- # file: files/.hidden/e.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: e}
