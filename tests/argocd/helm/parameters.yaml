# Parameters are Helm's `--set` and `--set-string`, with commas escaped outside braces.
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
        - {name: size, value: '3'}
        - {name: text, value: '3', forceString: true}
        - {name: live, value: 'true'}
        - {name: ratio, value: '1.5'}
        - {name: colour, value: 'null'}
        - {name: blank}
        - {name: commas, value: 'a,b=c'}
        - {name: list, value: '{a,b}'}
        - {name: 'hosts[1].name', value: shop.example}
        - {name: 'nested.shop\.example/tier', value: front}
