apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: cache}
spec:
  chart:
    spec:
      chart: cache
      sourceRef: {kind: HelmRepository, name: vendor}
