# A Pod's own metadata is the right place.
apiVersion: v1
kind: Pod
metadata:
  name: cart
  namespace: shop
  annotations: {vault.hashicorp.com/agent-inject: "true"}
spec:
  containers: [{name: app, image: "cart:1"}]
