# 1.25 serves the first, lacks the second, and hasn't deprecated the rest.
# args: --kubernetes-version 1.25
apiVersion: autoscaling/v2beta2 # expect: note
kind: HorizontalPodAutoscaler
metadata: {name: cart, namespace: shop}
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: {name: cart, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: cart}}
---
apiVersion: v1
kind: Endpoints
metadata: {name: ledger, namespace: shop}
subsets:
  - addresses: [{ip: 192.0.2.7}]
    ports: [{port: 5432}]
---
apiVersion: networking.k8s.io/v1alpha1
kind: ClusterCIDR
metadata: {name: cart, namespace: shop}
