# Values have the types and names that the server gives them, or are not judged.
# proof: accepted
apiVersion: rules.example/v1
kind: Typed
metadata: {name: cart, namespace: shop}
spec: {ratio: 1, port: 80, max-age: 3, namespace: a, note: null, wait: 60s, key: YQ==, zones: [b, a]}
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: typeds.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Typed, plural: typeds}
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
                - rule: "self.ratio / 2.0 == 0.5"
                - rule: "type(self.port) == int"
                - rule: "self.max__dash__age == 3 && self.__namespace__ == 'a'"
                - rule: "!has(self.note)"
                - rule: "self.wait == duration('1m')"
                - rule: "size(self.key) == 1"
                - rule: "self.zones == ['a', 'b']"
