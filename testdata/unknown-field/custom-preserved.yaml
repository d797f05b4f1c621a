# An open object and a map take any key.
# proof: accepted "goes: here"
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  config: {anything: {goes: here}}
  labels: {team: cart}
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
