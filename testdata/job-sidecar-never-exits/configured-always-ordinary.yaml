# Without nativeValues, a controller does not override ordinaryByDefault.
apiVersion: batch/v1
kind: Job # expect: warning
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: home, namespace: home}
spec:
  selector: {matchLabels: {app: home}}
  template:
    metadata:
      labels: {app: home}
    spec:
      containers:
        - name: server
          image: home:2.1
          env: [{name: NATIVE, value: "true"}]
--- # file: .kubehazard.yaml
injectors:
  - name: Home
    podAnnotations: {home.example/inject: "true"}
    needs: []
    sidecar:
      ordinaryByDefault: true
      nativeAnnotations: [home.example/native, home.example/older-native]
      controller: {name: home, nativeFrom: [2, 0], nativeVariable: NATIVE}
