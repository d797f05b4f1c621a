# The period is filled in later.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  terminationGracePeriodSeconds: "${GRACE}"
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {exec: {command: [sh, -c, "sleep 60"]}}
