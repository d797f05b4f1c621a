# Sprig's functions for text.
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
        case: '{{upper .env}} {{lower "AB"}} {{title "big shop"}} {{untitle "Big Shop"}} {{swapcase "aB"}}'
        words: '{{snakecase "OrderQueue"}} {{kebabcase "OrderQueue"}} {{camelcase "order_queue"}}'
        trim: '{{trim " a "}} {{trimAll "-" "-a-"}} {{trimPrefix "d" .env}} {{trimSuffix "v" .env}} {{nospace "a b"}}'
        cut: '{{trunc 2 .env}} {{trunc -2 .env}} {{substr 1 2 .env}} {{abbrev 5 "warehouse"}} {{initials "big shop"}}'
        ask: '{{contains "e" .env}} {{hasPrefix "d" .env}} {{hasSuffix "d" .env}}'
        build: '{{repeat 2 .env}} {{replace "e" "i" .env}} {{cat .env .size}} {{plural "one" "many" 2}}'
        quote: '{{quote .env .size}} {{squote .env}}'
        indent: '[{{indent 2 "a\nb"}}{{nindent 1 "c"}}]'
        split: '{{splitList "." "a.b"}} {{(split "." "a.b")._1}} {{(splitn "." 2 "a.b.c")._1}} {{join "+" .teams}}'
        paths: '{{base "a/b.yaml"}} {{dir "a/b.yaml"}} {{ext "a/b.yaml"}} {{clean "a/../b//c"}} {{isAbs "/a"}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
