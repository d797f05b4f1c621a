# A health check is a wait too.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: edge, namespace: flux-system}
spec:
  interval: 1h
  path: ./edge
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
  healthChecks: [{kind: HelmRelease, name: edge, namespace: edge}]
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: shop, namespace: flux-system}
spec:
  interval: 1h
  path: ./shop
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
  dependsOn: [{name: edge}]
--- # file: edge/release.yaml
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: edge, namespace: edge}
spec:
  interval: 1h
  chart:
    spec: {chart: ingress-nginx, sourceRef: {kind: HelmRepository, name: edge}}
--- # file: shop/ingress.yaml
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: cart, namespace: shop}
spec:
  defaultBackend: {service: {name: cart, port: {number: 8080}}}
