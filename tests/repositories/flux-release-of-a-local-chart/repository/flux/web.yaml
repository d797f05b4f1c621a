apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: web, namespace: shop}
spec:
  chart:
    spec:
      chart: ./charts/web
      sourceRef: {kind: GitRepository, name: flux-system}
  targetNamespace: live
  commonMetadata: {labels: {team: shop}}
  values: {b: inline, c: inline}
  valuesFrom:
    - {kind: ConfigMap, name: values}
    - {kind: ConfigMap, name: values, valuesKey: one, targetPath: c}
    - {kind: ConfigMap, name: values, valuesKey: absent, optional: true}
    - {kind: Secret, name: login, valuesKey: word, targetPath: d}
  postRenderers:
    - kustomize:
        patches:
          - target: {kind: ConfigMap}
            patch: |
              - op: add
                path: /data/e
                value: patched
---
apiVersion: v1
kind: ConfigMap
metadata: {name: values, namespace: shop}
data:
  values.yaml: "{a: map, b: map}"
  one: path
