# Kustomize prints 0620 as 400.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
  volumes:
    - name: keys-0
      secret:
        secretName: keys
        defaultMode: 0620
--- # file: kustomization.yaml
resources: [manifest.yaml]
