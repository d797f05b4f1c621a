# A sibling, a whole volume and subPaths that are directories.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  volumes:
    - {name: config, configMap: {name: cart}}
    - {name: key, secret: {secretName: cart, items: [{key: key, path: tls/key.pem}]}}
    - {name: scratch, emptyDir: {}}
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: config, mountPath: /etc/cart}
        - {name: key, mountPath: /etc/cart.pem, subPath: tls/key.pem}
        - {name: key, mountPath: /etc/cart/all}
        - {name: key, mountPath: /etc/cart/tls, subPath: tls}
        - {name: scratch, mountPath: /etc/cart/tmp, subPath: tmp}
