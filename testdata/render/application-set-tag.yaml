# The tag names no parameter, and so stays as it is.
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  generators:
    - list: {elements: [{app: web}]}
  template:
    metadata: {name: '{{app}}'}
    spec:
      destination: {namespace: '{{ap}}'} # expect: error
