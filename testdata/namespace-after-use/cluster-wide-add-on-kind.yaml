# The server ignores the namespace of a cluster-wide kind, also of one that a CRD brings.
apiVersion: policy.networking.k8s.io/v1alpha1
kind: AdminNetworkPolicy
metadata: {name: baseline, namespace: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
