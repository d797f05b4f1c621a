# The default makes the two items' keys equal.
# proof: invalid "Duplicate value"
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  peers: [{name: a}, {name: a, port: 80}] # expect: error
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
                peers:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name, port]
                  items: {type: object, required: [name], properties: {name: {type: string}, port: {type: integer, default: 80}}}
