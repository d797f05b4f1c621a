# Items only move, or are new.
apiVersion: rules.example/v1
kind: Rack
metadata: {name: cart, namespace: shop}
spec: {disks: [{name: b, size: 5}, {name: a, size: 1}, {name: c, size: 0}]}
--- # file: previous.yaml
apiVersion: rules.example/v1
kind: Rack
metadata: {name: cart, namespace: shop}
spec: {disks: [{name: a, size: 1}, {name: b, size: 5}]}
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: racks.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Rack, plural: racks}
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
