# The proxy starts first.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {sidecar.istio.io/nativeSidecar: "true"}
    spec:
      initContainers:
        - name: wait
          image: postgres:17
          command: [sh, -c, "until pg_isready -h db; do sleep 2; done"]
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {istio-injection: enabled}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: istiod, namespace: istio-system}
spec:
  selector: {matchLabels: {app: istiod}}
  template:
    metadata:
      labels: {app: istiod}
    spec:
      containers:
        - name: discovery
          image: istio/pilot:1.24.2
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: istio-cni-node, namespace: istio-system}
spec:
  selector: {matchLabels: {app: istio-cni-node}}
  template:
    metadata:
      labels: {app: istio-cni-node}
    spec:
      containers: [{name: install-cni, image: "install-cni:1"}]
