# Go's regular expressions may read these otherwise.
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  name: café
  code: x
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
                name: {type: string, pattern: '^\w+$'}
                code: {type: string, pattern: '^[a-c&&b]$'}
