# A test's CRD is not the installed one.
apiVersion: example.com/v1beta1
kind: Cache
metadata: {name: cart, namespace: shop}
--- # file: testdata/crd.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Cache, plural: caches}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
