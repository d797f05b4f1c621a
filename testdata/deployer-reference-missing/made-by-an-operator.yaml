# An ExternalSecret makes the Secret in this namespace too.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: web, namespace: shop}
spec:
  chart:
    spec:
      chart: web
      sourceRef: {kind: HelmRepository, name: charts}
  valuesFrom: [{kind: Secret, name: login}]
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: tools}
stringData:
  a: b
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: login, namespace: shop}
