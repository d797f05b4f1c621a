# A pattern, an enum and a bound.
# proof: invalid "should match"
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  ttl: soon # expect: error
  mode: fifo # expect: error
  size: 0 # expect: error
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
                ttl: {type: string, pattern: "^[0-9]+[smh]$"}
                mode: {type: string, enum: [lru, lfu]}
                size: {type: integer, minimum: 1}
