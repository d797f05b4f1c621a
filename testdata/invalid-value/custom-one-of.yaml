# Only one of the two may be set.
# proof: invalid "must validate one and only one schema"
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec: # expect: error
  disk: 1Gi
  memory: 1Gi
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
              oneOf: [{required: [disk]}, {required: [memory]}]
              properties:
                disk: {type: string}
                memory: {type: string}
