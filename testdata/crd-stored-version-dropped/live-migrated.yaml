# The status no longer lists it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.retail.example}
spec:
  group: retail.example
  scope: Namespaced
  names: {plural: carts, kind: Cart}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
--- # file: previous.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.retail.example, uid: 7c1f0a52, resourceVersion: "812"}
spec:
  group: retail.example
  scope: Namespaced
  names: {plural: carts, kind: Cart}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
    - {name: v1beta1, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}
status: {storedVersions: [v1]}
