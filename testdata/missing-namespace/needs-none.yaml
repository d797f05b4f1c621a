# These are cluster-wide, or may be.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: shop.example/v1
kind: Catalogue
metadata: {name: main}
---
apiVersion: policy.networking.k8s.io/v1alpha1
kind: AdminNetworkPolicy
metadata: {name: main}
