# There is no old value to compare with.
apiVersion: rules.example/v1
kind: Rack
metadata: {name: cart, namespace: shop}
spec: {disks: [{name: a, size: 0}]}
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
