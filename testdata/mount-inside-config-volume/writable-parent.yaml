# The runtime can make a file in an emptyDir.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  volumes:
    - {name: config, emptyDir: {}}
    - {name: key, secret: {secretName: cart}}
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: config, mountPath: /etc/cart}
        - {name: key, mountPath: /etc/cart/key.pem, subPath: key.pem}
