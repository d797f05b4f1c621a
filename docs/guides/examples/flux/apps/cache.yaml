apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  name: charts
spec:
  interval: 1h
  url: https://charts.example
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: cache
spec:
  interval: 1h
  chart:
    spec:
      chart: cache
      version: 1.0.0
      sourceRef: {kind: HelmRepository, name: charts}
  values:
    replicacount: 2
