# The base has the volume.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  template:
    spec:
      containers:
        - {name: app, volumeMounts: [{name: data, mountPath: /data}]}
