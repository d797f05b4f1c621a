# Any of the pod's nativeAnnotations wins over the Namespace's.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        home.example/inject: "true"
        home.example/older-native: "false"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    home.example/native: "true"
--- # file: .kubehazard.yaml
injectors:
  - name: Home
    podAnnotations: {home.example/inject: "true"}
    needs: []
    sidecar:
      ordinaryByDefault: true
      nativeAnnotations: [home.example/native, home.example/older-native]
      controller: {name: home, nativeFrom: [2, 0], nativeVariable: NATIVE}
