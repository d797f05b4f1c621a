# Each is an exception to one of the demands.
# proof: accepted
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.cache.k8s.io, annotations: {api-approved.kubernetes.io: unapproved}}
spec:
  group: cache.k8s.io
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
                port: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], default: 80}
                config: {x-kubernetes-preserve-unknown-fields: true}
                ratio: {type: number, default: 1}
                mode: {type: string, enum: [], default: lru}
                open: {type: object, properties: {type: {type: string}}, additionalProperties: true}
                peers:
                  type: array
                  uniqueItems: false
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name, port]
                  items: {type: object, required: [name], properties: {name: {type: string}, port: {type: integer, default: 80}}}
