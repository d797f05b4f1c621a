# A configured injector reads the choice from the Namespace too.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        home.example/inject: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    home.example/native: "yes"
--- # file: .kubehazard.yaml
injectors:
  - name: Home
    podAnnotations: {home.example/inject: "true"}
    needs: []
    sidecar:
      ordinaryByDefault: true
      nativeAnnotations: [home.example/native, home.example/older-native]
      controller: {name: home, nativeFrom: [2, 0], nativeVariable: NATIVE}
