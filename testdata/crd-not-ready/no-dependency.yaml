# Retries get there in the end.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: infra, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./infra
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps
--- # file: infra/keda.yaml
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: keda, namespace: shop}
spec:
  chart:
    spec:
      chart: keda
      sourceRef: {kind: HelmRepository, name: charts}
--- # file: apps/scaler.yaml
apiVersion: keda.sh/v1alpha1
kind: ScaledObject # expect: note
metadata: {name: web, namespace: shop}
