# Variables are replaced in parameters and in paths, but not in `values`.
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
      valueFiles: [$ARGOCD_APP_NAME.yaml]
      values: 'inline: $ARGOCD_APP_NAME'
      parameters:
        - {name: app, value: '${ARGOCD_APP_NAME} in $ARGOCD_APP_NAMESPACE of $ARGOCD_APP_PROJECT_NAME'}
        - {name: source, value: $ARGOCD_APP_SOURCE_PATH@$ARGOCD_APP_SOURCE_TARGET_REVISION}
        - {name: url, value: $ARGOCD_APP_SOURCE_REPO_URL, forceString: true}
        - {name: other, value: 'a${UNKNOWN}b $$5'}
--- # file: chart/web.yaml
colour: red
