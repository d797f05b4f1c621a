# `$name` is the top of that source's repository. A source with only a `ref` deploys nothing.
# argocd: deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  sources:
    - repoURL: THIS_REPOSITORY
      targetRevision: HEAD
      path: chart
      helm:
        valueFiles: [$config/envs/dev.yaml, $config/envs/$ARGOCD_APP_NAME.yaml]
        fileParameters: [{name: motd, path: $config/envs/motd.txt}]
    - repoURL: THIS_REPOSITORY
      targetRevision: HEAD
      ref: config
--- # file: envs/dev.yaml
colour: red
--- # file: envs/web.yaml
size: 2
--- # file: envs/motd.txt
Hello.
--- # file: top.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: top}
