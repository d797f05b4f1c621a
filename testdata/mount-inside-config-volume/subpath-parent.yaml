# The outer mount is a subPath too.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  volumes:
    - {name: config, configMap: {name: cart}}
    - {name: key, secret: {secretName: cart}}
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: config, mountPath: /etc/cart, subPath: cart}
        - {name: key, mountPath: /etc/cart/key.pem, subPath: key.pem}
