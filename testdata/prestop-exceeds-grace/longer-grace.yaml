# The period allows for the sleep and the shutdown.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  terminationGracePeriodSeconds: 60
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {exec: {command: [sleep, "30"]}}
