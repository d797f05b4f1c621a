# A loop may end at once.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {exec: {command: [sh, -c, "while pgrep worker; do sleep 60; done"]}}
