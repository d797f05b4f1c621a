# kubectl's copy shows that the template stays.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {mode: safe} # expect: note
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, envFrom: [{configMapRef: {name: settings}}]}
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop, uid: 0b1c, resourceVersion: "7"}
data: {mode: fast}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, uid: 0b1c, resourceVersion: "7", annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"registry.example/web:1","envFrom":[{"configMapRef":{"name":"settings"}}]}]}}}}'}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      dnsPolicy: ClusterFirst
      containers:
        - {name: web, image: registry.example/web:1, envFrom: [{configMapRef: {name: settings}}], imagePullPolicy: IfNotPresent}
