# The live object keeps what a controller has set.
apiVersion: rules.example/v1
kind: Pool
metadata: {name: cart, namespace: shop}
spec: {min: 2}
--- # file: previous.yaml
apiVersion: rules.example/v1
kind: Pool
metadata: {name: cart, namespace: shop, uid: a1, resourceVersion: "7"}
spec: {min: 2, max: 4}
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
                - rule: "self == oldSelf"
