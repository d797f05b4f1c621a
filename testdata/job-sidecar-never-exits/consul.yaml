# Consul adds an ordinary container.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        consul.hashicorp.com/connect-inject: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: mesh-connect-injector, namespace: consul}
spec:
  selector: {matchLabels: {app: mesh-connect-injector}}
  template:
    metadata:
      labels: {app: mesh-connect-injector}
    spec:
      containers:
        - name: server
          image: consul-k8s-control-plane:1.9.0
          command: [sh, -ec, "exec injector -default-enable-consul-dataplane-as-sidecar=false"]
