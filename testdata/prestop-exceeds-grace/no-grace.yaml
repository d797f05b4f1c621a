# With no period, no hook runs.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  terminationGracePeriodSeconds: 0
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {exec: {command: [sh, -c, "sleep 60"]}}
