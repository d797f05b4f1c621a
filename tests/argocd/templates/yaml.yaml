# Argo CD's own `toYaml`, `fromYaml` and `fromYamlArray`.
# argocd: generates 1, deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - {env: dev, size: 3, ratio: 1.5, live: false, blank: '', teams: [red, green, blue], deep: {b: two, a: one}}
  template:
    metadata:
      name: 'web'
      annotations:
        to: '{{toYaml .}}'
        quoted: '{{list "yes" "1.0" "a: b" "a\nb" (dict) | toYaml}}'
        from: '{{fromYaml "a: {b: 1, c: yes}" | toJson}}'
        array: '{{range fromYamlArray "[{a: 1}, {a: two}]"}}{{.a}};{{end}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
