# A patch may complete it.
apiVersion: rules.example/v1
kind: Pool
metadata: {name: cart, namespace: shop}
spec: {max: 1}
--- # file: kustomization.yaml
resources: [manifest.yaml]
components: [https://git.example.com/shop/parts//ha]
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pools.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Pool, plural: pools}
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
                min: {type: integer, default: 2}
                max: {type: integer}
              x-kubernetes-validations:
                - {rule: self.min <= self.max, message: max must not be below min, fieldPath: .max}
