# The stable annotation wins when it refuses, too.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        linkerd.io/inject: "enabled"
        config.alpha.linkerd.io/proxy-enable-native-sidecar: "true"
        config.linkerd.io/proxy-enable-native-sidecar: "false"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
