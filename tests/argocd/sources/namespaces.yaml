# The destination's namespace is only a default, and only for namespaced kinds.
# argocd: deploys 4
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
--- # file: files/all.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: unplaced}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: placed, namespace: tools}
---
apiVersion: v1
kind: Namespace
metadata: {name: tools}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: reader}
