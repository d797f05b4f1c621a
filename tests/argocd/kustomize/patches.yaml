# A strategic patch, a JSON patch with a target, and a patch in a file.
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
    path: overlay
    kustomize:
      patches:
        - patch: |
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: web}
            spec: {minReadySeconds: 5}
        - target: {kind: Service, name: web}
          patch: '[{"op": "replace", "path": "/spec/ports/0/port", "value": 8080}]'
        - {path: rename.yaml, target: {kind: Service}, options: {allowNameChange: true}}
--- # file: overlay/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../base]
--- # file: overlay/rename.yaml
apiVersion: v1
kind: Service
metadata: {name: front}
