# Sprig's regular expressions.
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
        match: '{{regexMatch "^d.v$" .env}} {{mustRegexMatch "^e" .env}}'
        find: '{{regexFind "[0-9]+" "v12.34"}} {{regexFindAll "[0-9]+" "v12.34" -1}}'
        replace: '{{regexReplaceAll "(d)(e)" .env "${2}${1}"}} {{regexReplaceAllLiteral "e" .env "${1}"}}'
        split: '{{regexSplit "-+" "a--b-c" -1}} {{regexQuoteMeta "a.b"}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
