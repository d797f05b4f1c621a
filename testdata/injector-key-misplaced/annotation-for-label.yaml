# Azure reads a label, on a bare Pod too.
apiVersion: v1
kind: Pod
metadata:
  name: cart
  namespace: shop
  annotations: {azure.workload.identity/use: "true"} # expect: error
spec:
  containers: [{name: app, image: "cart:1"}]
