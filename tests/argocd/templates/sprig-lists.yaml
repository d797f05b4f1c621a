# Sprig's functions for lists.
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
        ends: '{{first .teams}} {{last .teams}} {{rest .teams}} {{initial .teams}}'
        grow: '{{append .teams "x"}} {{prepend .teams "x"}} {{concat .teams (list 1 2)}}'
        order: '{{reverse .teams}} {{sortAlpha .teams}} {{uniq (list 1 1 2)}}'
        shrink: '{{without .teams "red"}} {{compact (list "a" "" "b")}} {{slice .teams 1 2}} {{chunk 2 .teams}}'
        ask: '{{has "red" .teams}} {{toStrings (list 1 true)}}'
        count: '{{until 3}} {{untilStep 1 7 2}} {{seq 3}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
