# The sleep takes all of the default 30 s.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {exec: {command: [sleep, "30"]}} # expect: warning
