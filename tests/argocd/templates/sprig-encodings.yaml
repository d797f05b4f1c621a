# Sprig's encodings and digests.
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
        base: '{{b64enc .env}} {{b64dec "ZGV2"}} {{b32enc .env}} {{b32dec "MRSXM==="}}'
        digests: '{{sha1sum .env}} {{sha256sum .env}} {{adler32sum .env}}'
        json: '{{toJson .}} {{toJson "<a>"}} {{toRawJson "<a>"}} {{(fromJson `{"a": [1, 2]}`).a}}'
        pretty: '{{toPrettyJson .deep}}'
        url: '{{(urlParse "https://east.example:6443/path?a=b").host}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
