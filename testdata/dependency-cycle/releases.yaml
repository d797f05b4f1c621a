# Three releases, and a fourth that only waits for them.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: a, namespace: shop}
spec:
  chart:
    spec:
      chart: a
      sourceRef: {kind: HelmRepository, name: charts}
  dependsOn: [{name: b}] # expect: error
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: b, namespace: shop}
spec:
  chart:
    spec:
      chart: b
      sourceRef: {kind: HelmRepository, name: charts}
  dependsOn: [{name: c}]
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: c, namespace: shop}
spec:
  chart:
    spec:
      chart: c
      sourceRef: {kind: HelmRepository, name: charts}
  dependsOn: [{name: a}]
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: d, namespace: shop}
spec:
  chart:
    spec:
      chart: d
      sourceRef: {kind: HelmRepository, name: charts}
  dependsOn: [{name: a}]
