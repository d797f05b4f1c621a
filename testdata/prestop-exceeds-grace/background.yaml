# The hook does not wait for it.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {exec: {command: [sh, -c, "sleep 60 &"]}}
