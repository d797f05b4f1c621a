# Go reads these patterns otherwise than Rust, and a list or a mapping isn't held to an enum.
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  name: a_1
  code: "&"
  zones: ["${ZONE}"]
  limits: {b: 1}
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
                name: {type: string, pattern: '^[a-z--_]+$'}
                code: {type: string, pattern: '^[a-c&&b]$'}
                zones: {type: array, items: {type: string}, enum: [[a]]}
                limits: {type: object, additionalProperties: {type: integer}, not: {enum: [{a: 1}]}}
