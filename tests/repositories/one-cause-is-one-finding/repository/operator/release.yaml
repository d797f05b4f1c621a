apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: external-secrets, namespace: platform}
spec:
  chart:
    spec:
      chart: external-secrets
      sourceRef: {kind: HelmRepository, name: charts}
