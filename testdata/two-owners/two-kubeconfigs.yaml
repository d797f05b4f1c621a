# Two Secrets have one name.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: cart, namespace: red}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/cart
  kubeConfig: {secretRef: {name: kubeconfig}}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: blue}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
  kubeConfig: {secretRef: {name: kubeconfig}}
--- # file: apps/cart/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: test
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: live
