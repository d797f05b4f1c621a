# Only workloads and Namespaces are looked at.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cart
  namespace: shop
  labels: {azure.workload.identity/use: "true"}
