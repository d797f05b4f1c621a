# For one and the same annotation, the pod's value wins.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        linkerd.io/inject: "enabled"
        config.linkerd.io/proxy-enable-native-sidecar: "False"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    config.linkerd.io/proxy-enable-native-sidecar: "true"
