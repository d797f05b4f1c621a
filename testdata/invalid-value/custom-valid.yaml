# Each constraint is met; the keys differ although they run together alike.
# proof: accepted
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  ttl: 5m
  mode: lru
  size: 1
  disk: 1Gi
  memory: null
  peers: [{name: a}, {name: a, port: 81}]
  slots: [{row: 1, seat: 11}, {row: 11, seat: 1}]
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
                ttl: {type: string, pattern: "^[0-9]+[smh]$"}
                mode: {type: string, enum: [lru, lfu]}
                size: {type: integer, minimum: 1}
                disk: {type: string}
                memory: {type: string}
                peers:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name, port]
                  items: {type: object, required: [name], properties: {name: {type: string}, port: {type: integer, default: 80}}}
                slots:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [row, seat]
                  items: {type: object, required: [row, seat], properties: {row: {type: integer}, seat: {type: integer}}}
