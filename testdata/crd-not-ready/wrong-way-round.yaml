# The release waits for what needs it.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: infra, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./infra
  dependsOn: [{name: apps}]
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
kind: ScaledObject # expect: warning
metadata: {name: web, namespace: shop}
