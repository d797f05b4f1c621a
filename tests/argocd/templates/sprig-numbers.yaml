# Sprig's arithmetic and conversions.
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
        whole: '{{add .size 1 2}} {{add1 .size}} {{sub .size 5}} {{mul .size .ratio}} {{div 7 2}} {{mod 7 .size}}'
        bounds: '{{max 1 .size 2}} {{min 4 .size}} {{floor .ratio}} {{ceil .ratio}} {{round 1.256 2}}'
        floats: '{{addf .ratio 1}} {{subf .ratio 1}} {{mulf .ratio 3}} {{divf .size 2}} {{maxf .ratio 1}}'
        convert: '{{int "12"}} {{int64 .ratio}} {{atoi "x"}} {{float64 "2.50"}} {{toString .size}} {{toDecimal "0755"}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
