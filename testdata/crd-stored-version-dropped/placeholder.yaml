# The name may come out the same.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.retail.example}
spec:
  group: retail.example
  scope: Namespaced
  names: {plural: carts, kind: Cart}
  versions:
    - {name: "${VERSION}", served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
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
