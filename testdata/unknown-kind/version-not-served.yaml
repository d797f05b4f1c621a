# The CRD has only v1.
# proof: invalid "in version "example.com/v2""
apiVersion: example.com/v2 # expect: error
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  size: 1
--- # file: facts.yaml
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
