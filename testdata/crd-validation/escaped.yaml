# Escaped names lead to their fields.
apiVersion: rules.example/v1
kind: Escape
metadata: {name: cart, namespace: shop}
spec:
  max-age: 3 # expect: error
  namespace: a # expect: error
  ratio: 1 # expect: error
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: escapes.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Escape, plural: escapes}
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
                - {rule: self.max__dash__age > 3, fieldPath: .max-age}
                - {rule: "self.__namespace__ != 'a'", fieldPath: .namespace}
                - {rule: self.ratio / 2.0 != 0.5, fieldPath: .ratio}
