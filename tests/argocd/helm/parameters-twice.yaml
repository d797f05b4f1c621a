# Of two parameters with one name the later wins, but a forced string wins over both.
# argocd: deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: THIS_REPOSITORY
    targetRevision: HEAD
    path: chart
    helm:
      parameters:
        - {name: colour, value: red}
        - {name: colour, value: green}
        - {name: size, value: '2', forceString: true}
        - {name: size, value: '3'}
