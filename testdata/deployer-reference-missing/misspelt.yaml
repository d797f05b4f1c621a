# A dependency, a ConfigMap and a health check each have a near miss.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: cart, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/cart
  dependsOn: [{name: storfront}] # expect: warning
  postBuild:
    substituteFrom: [{kind: ConfigMap, name: setings}] # expect: warning
  healthChecks:
    - {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: cache, namespace: tools} # expect: warning
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: storefront, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: flux-system}
data:
  mode: live
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: cache, namespace: shop}
spec:
  chart:
    spec:
      chart: cache
      sourceRef: {kind: HelmRepository, name: charts}
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: live
--- # file: apps/cart/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data:
  mode: live
