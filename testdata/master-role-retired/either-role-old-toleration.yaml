# The terms were brought up to date, and the toleration was not.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: node-role.kubernetes.io/master, operator: Exists}]
              - matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
      tolerations: # expect: warning
        - {key: node-role.kubernetes.io/master, operator: Exists}
      containers:
        - {name: cart, image: registry.example/cart:1}
