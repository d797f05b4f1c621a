# Keywords that the server doesn't take.
# proof: invalid "must be true or undefined"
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
                a: {type: int} # expect: error
                b: {$ref: "#/definitions/b"} # expect: error
                c: {type: object, x-kubernetes-preserve-unknown-fields: false} # expect: error
                d: {type: array, items: [{type: string}]} # expect: error
                e: {type: array, items: {type: string}, x-kubernetes-list-type: bag} # expect: error
                f: {type: array, items: {type: object}, x-kubernetes-list-type: map} # expect: error
