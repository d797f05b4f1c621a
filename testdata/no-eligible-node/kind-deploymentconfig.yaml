# No node has the label that a DeploymentConfig selects.
# cluster: three-nodes
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: nvme # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
