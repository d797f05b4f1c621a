# Escapes, arguments, shell text and service variables are fine.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: registry.example/cart:1
      args: ["$(HOST)"]
      env:
        - {name: ESCAPED, value: "$$(HOST)"}
        - {name: SHELL_TEXT, value: "$(date)"}
        - {name: API, value: "$(KUBERNETES_SERVICE_HOST)"}
        - {name: HOST, value: db}
        - {name: KUBERNETES_SERVICE_HOST, value: localhost}
        - {name: URL, value: "http://$(HOST)/v1"}
