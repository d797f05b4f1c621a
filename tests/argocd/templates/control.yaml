# Conditions, loops, variables and trimming.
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
        if: '{{if .live}}live{{else if eq .env "test" "dev"}}early{{else}}other{{end}}'
        range: '{{range $at, $team := .teams}}{{if $at}},{{end}}{{$team}}-{{$.env}}{{end}}'
        map: '{{range $key, $value := .deep}}{{$key}}={{$value}};{{end}}'
        break: '{{range .teams}}{{if eq . "red"}}{{continue}}{{end}}{{.}}{{break}}{{end}}'
        with: '{{with .deep}}{{.a}}{{end}} {{with .blank}}set{{else}}unset{{end}}'
        trim: 'a  {{- /* nothing */ -}}  b'
        define: '{{define "twice"}}{{.}}{{.}}{{end}}{{template "twice" .env}}'
        logic: '{{and .env .size}} {{or .blank "other"}} {{not .live}} {{lt .ratio 2.0}} {{ne .env "dev"}}'
        builtin: '{{len .teams}} {{index .teams 1}} {{slice .teams 1}} {{urlquery "a b&c"}} {{html "<a>"}}'
        printf: '{{printf "%s-%v-%05.2f-%q-%03d-%d" .env .size .ratio .env 7 .size}}'
        print: '{{print .env 1 2 .live}} {{.teams}} {{.deep}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
