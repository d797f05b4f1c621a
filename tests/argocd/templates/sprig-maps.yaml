# Sprig's functions for maps.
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
        read: '{{get .deep "a"}} [{{get .deep "z"}}] {{hasKey .deep "a"}} {{dig "deep" "b" "none" .}}'
        keys: '{{keys .deep | sortAlpha}} {{values .deep | sortAlpha}} {{pluck "a" .deep (dict "a" 2)}}'
        part: '{{pick .deep "a"}} {{omit .deep "a"}}'
        change: '{{$own := deepCopy .deep}}{{$_ := set $own "c" 3}}{{$_ = unset $own "a"}}{{$own}}'
        merge: '{{merge (dict "a" "own" "b" "") .deep}} {{mergeOverwrite (dict "a" "own" "c" 3) .deep}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
