# Argo CD deletes it first.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.retail.example, annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}}
spec:
  group: retail.example
  scope: Namespaced
  names: {plural: carts, kind: Cart}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
--- # file: previous.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.retail.example}
spec:
  group: retail.example
  scope: Namespaced
  names: {plural: carts, kind: Cart}
  versions:
    - {name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
