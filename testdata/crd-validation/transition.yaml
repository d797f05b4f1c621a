# Items are paired by key, and one shrinks.
# proof: refused "a disk may not shrink"
# args: --applied-by kubectl
apiVersion: rules.example/v1
kind: Shelf
metadata: {name: cart, namespace: shop}
spec:
  disks:
    - {name: b, size: 4} # expect: error
    - {name: a, size: 1}
--- # file: previous.yaml
apiVersion: rules.example/v1
kind: Shelf
metadata: {name: cart, namespace: shop}
spec: {disks: [{name: a, size: 1}, {name: b, size: 5}]}
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: shelfs.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Shelf, plural: shelfs}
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
                disks:
                  type: array
                  maxItems: 8
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: {type: string}
                      size:
                        type: integer
                        x-kubernetes-validations:
                          - {rule: self >= oldSelf, message: a disk may not shrink}
