# The stable annotation wins over the beta and the alpha one.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        linkerd.io/inject: "enabled"
        config.alpha.linkerd.io/proxy-enable-native-sidecar: "false"
        config.beta.linkerd.io/proxy-enable-native-sidecar: "false"
        config.linkerd.io/proxy-enable-native-sidecar: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
