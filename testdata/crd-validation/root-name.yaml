# A rule at the root reads the name.
# proof: invalid "failed rule"
apiVersion: rules.example/v1
kind: Single
metadata: {name: cart, namespace: shop} # expect: error
spec: {}
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: singles.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Single, plural: singles}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-validations:
            - {rule: "self.kind == 'Single' && self.metadata.name == 'default'", fieldPath: .metadata}
          properties:
            metadata: {type: object}
            spec:
              type: object
