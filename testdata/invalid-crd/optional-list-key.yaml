# An item could lack its key.
# proof: invalid "must have a default or be a required property"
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
                peers:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name] # expect: error
                  items: {type: object, properties: {name: {type: string}}}
