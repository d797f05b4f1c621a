# Another bundle's CRD may not be the installed one.
apiVersion: example.com/v2 # expect: warning
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  size: 1
--- # file: operator/crd.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Cache, plural: caches}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: integer}
