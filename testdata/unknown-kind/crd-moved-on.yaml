# Two folders are still on a version that the CRD has dropped.
apiVersion: example.com/v1beta1 # expect: warning
kind: Cache
metadata: {name: cart, namespace: shop}
--- # file: search/cache.yaml
apiVersion: example.com/v1beta1 # expect: warning
kind: Cache
metadata: {name: search, namespace: shop}
--- # file: operator/crd.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Cache, plural: caches}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
