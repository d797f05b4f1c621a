# The hook begins the shutdown itself, and then waits.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {exec: {command: [sh, -c, "nginx -s quit; sleep 60"]}}
