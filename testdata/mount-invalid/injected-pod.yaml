# The injector adds the volume before the Pod is validated.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop, annotations: {vault.hashicorp.com/agent-inject: "true"}}
spec:
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: vault-secrets, mountPath: /secrets}
