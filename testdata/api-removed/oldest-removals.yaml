# The removals of 1.16 and 1.22, and a kind with no successor.
apiVersion: extensions/v1beta1 # expect: error
kind: Deployment
metadata: {name: cart, namespace: shop}
---
apiVersion: networking.k8s.io/v1beta1 # expect: error
kind: Ingress
metadata: {name: cart, namespace: shop}
---
apiVersion: policy/v1beta1 # expect: error
kind: PodSecurityPolicy
metadata: {name: cart, namespace: shop}
