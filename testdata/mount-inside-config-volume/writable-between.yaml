# The nearest mount is writable.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  volumes:
    - {name: config, configMap: {name: cart}}
    - {name: key, secret: {secretName: cart}}
    - {name: scratch, emptyDir: {}}
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: config, mountPath: /etc}
        - {name: scratch, mountPath: /etc/cart}
        - {name: key, mountPath: /etc/cart/key.pem, subPath: key.pem}
