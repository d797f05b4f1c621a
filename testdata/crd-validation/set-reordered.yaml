# A set in another order is the same set.
apiVersion: rules.example/v1
kind: Zone
metadata: {name: cart, namespace: shop}
spec: {zones: [b, a]}
--- # file: previous.yaml
apiVersion: rules.example/v1
kind: Zone
metadata: {name: cart, namespace: shop}
spec: {zones: [a, b]}
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: zones.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Zone, plural: zones}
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
                ratio: {type: number}
                port: {x-kubernetes-int-or-string: true}
                max-age: {type: integer}
                namespace: {type: string}
                note: {type: string, nullable: true}
                wait: {type: string, format: duration}
                key: {type: string, format: byte}
                zones: {type: array, maxItems: 4, x-kubernetes-list-type: set, items: {type: string, maxLength: 9}}
              x-kubernetes-validations:
                - rule: "self == oldSelf"
