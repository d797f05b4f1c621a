# What a field refers to is held to the form of that name.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: shop}
spec:
  serviceName: Web # expect: error
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: A_b # expect: error
      nodeName: A_b # expect: error
      priorityClassName: A_b # expect: error
      runtimeClassName: A_b # expect: error
      hostname: a.b # The controller overwrites this,
      subdomain: a.b # and this.
      readinessGates: [{conditionType: a b}] # expect: error
      tolerations: [{key: a b}] # expect: error
      affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a b}]}} # expect: error
      containers:
        - name: web
          image: registry.example/web:1
          readinessProbe: {httpGet: {port: "80"}} # expect: error
          lifecycle: {preStop: {tcpSocket: {port: "80"}}} # expect: error
          env: [{name: A, valueFrom: {secretKeyRef: {name: A_b, key: a}}}] # expect: error
          envFrom: [{configMapRef: {name: A_b}}] # expect: error
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: shop}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      tolerations: [{key: a, value: a b}] # expect: error
      affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, namespaces: [a.b]}]}} # expect: error
      containers:
        - {name: api, image: registry.example/api:1}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  ports:
    - port: 80
      targetPort: "80" # expect: error
      appProtocol: a b # expect: error
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, namespace: shop}
spec:
  ingressClassName: A_b # expect: error
  tls: [{secretName: A_b}] # expect: error
  defaultBackend:
    service:
      name: a.b # expect: error
      port: {name: "80"} # expect: error
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web, namespace: shop}
spec:
  podSelector: {}
  ingress: [{ports: [{port: "80"}]}] # expect: error
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: A_b # expect: error
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: a b # expect: error
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: web, namespace: shop}
roleRef: {kind: Role, name: a/b} # expect: error
subjects: [{kind: ServiceAccount, name: A_b}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: named, namespace: shop}
spec:
  hostname: a.b # expect: error
  subdomain: a.b # expect: error
  containers: [{name: web, image: "web:1"}]
