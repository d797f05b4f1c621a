# Odd names that the server takes.
# proof: accepted
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: "shop:Reader", namespace: shop}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: Cart_Budget, namespace: shop}
spec: {maxUnavailable: 1}
---
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports:
    - {port: 80, name: prometheus-metrics}
---
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      env: [{name: "Logging:Level"}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, generateName: settings-, namespace: shop, labels: {a: ""}, annotations: {Example.com/A: b}}
data: {.env: a}
