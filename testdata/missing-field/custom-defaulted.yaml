# The default fills it in.
# proof: accepted "size: 3"
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  note: warm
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
              required: [size, note]
              properties:
                size: {type: integer, default: 3}
                note: {type: string, nullable: true}
