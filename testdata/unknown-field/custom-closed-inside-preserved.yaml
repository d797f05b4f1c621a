# A listed property of an open object is closed again.
# proof: invalid "unknown field "spec.config.tls.enable""
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  config: {tls: {enable: true}} # expect: error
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
                config:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties: {tls: {type: object, properties: {enabled: {type: boolean}}}}
                labels: {type: object, additionalProperties: {type: string}}
