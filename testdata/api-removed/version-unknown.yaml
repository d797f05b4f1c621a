# Some supported versions still serve these.
apiVersion: autoscaling/v2beta2 # expect: warning
kind: HorizontalPodAutoscaler
metadata: {name: cart, namespace: shop}
---
apiVersion: resource.k8s.io/v1alpha2 # expect: warning
kind: ResourceClaim
metadata: {name: cart, namespace: shop}
