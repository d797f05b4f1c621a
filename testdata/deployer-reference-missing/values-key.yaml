# The ConfigMap has another key than the default.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: web, namespace: shop}
spec:
  chart:
    spec:
      chart: web
      sourceRef: {kind: HelmRepository, name: charts}
  valuesFrom: [{kind: ConfigMap, name: settings}] # expect: error
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  values.yml: "replicas: 2"
