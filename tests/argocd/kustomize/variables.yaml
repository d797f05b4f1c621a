# Variables are replaced in images and labels, and in annotations on request.
# argocd: deploys 2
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
    path: base
    kustomize:
      images: ['registry.example/web:${ARGOCD_APP_NAME}']
      commonLabels: {place: $ARGOCD_APP_NAMESPACE}
      commonAnnotationsEnvsubst: true
      commonAnnotations:
        source: $ARGOCD_APP_SOURCE_PATH at ${ARGOCD_APP_SOURCE_TARGET_REVISION}
        other: a${UNKNOWN}b $$5
