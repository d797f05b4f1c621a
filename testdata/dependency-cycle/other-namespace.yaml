# The names are equal, and the objects are not.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: a, namespace: shop}
spec:
  chart:
    spec:
      chart: a
      sourceRef: {kind: HelmRepository, name: charts}
  dependsOn: [{name: b}]
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: b, namespace: tools}
spec:
  chart:
    spec:
      chart: b
      sourceRef: {kind: HelmRepository, name: charts}
  dependsOn: [{name: a}]
