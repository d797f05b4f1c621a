# The version stays in the list.
# proof: works
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: orders.retail.example}
spec:
  group: retail.example
  scope: Namespaced
  names: {plural: orders, kind: Order}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
    - {name: v1beta1, served: false, storage: false, schema: {openAPIV3Schema: {type: object}}}
--- # file: previous.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: orders.retail.example}
spec:
  group: retail.example
  scope: Namespaced
  names: {plural: orders, kind: Order}
  versions:
    - {name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
