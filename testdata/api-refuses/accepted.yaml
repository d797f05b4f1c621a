# These look wrong, and defaults or leniency make them valid.
# proof: accepted
apiVersion: v1
kind: Pod
metadata: {name: no-source}
spec:
  containers: [{name: app, image: "app:1"}]
  volumes: [{name: data}]
  tolerations: [{operator: Exists}]
---
apiVersion: v1
kind: Pod
metadata: {name: empty-value}
spec:
  containers:
    - name: app
      image: app:1
      env: [{name: A, value: "", valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}]
      resources: {requests: {cpu: 1}, limits: {cpu: 1000m, example.com/gpu: 1}}
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar}
spec:
  containers: [{name: app, image: "app:1"}]
  initContainers: [{name: init, image: "init:1", restartPolicy: Always, readinessProbe: {tcpSocket: {port: 80}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-surge}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
  strategy: {rollingUpdate: {maxSurge: 0}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: no-selector}
spec:
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: indexed}
spec:
  completionMode: Indexed
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: link}
spec:
  schedule: 0 9-17/2 ? JAN Mon-Fri
  timeZone: US/Eastern
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}}
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec:
  clusterIP: None
---
apiVersion: v1
kind: Service
metadata: {name: protocols}
spec:
  ports: [{name: a, port: 53, nodePort: 0}, {name: b, port: 53, protocol: UDP, targetPort: 0}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: wildcard}
spec:
  rules: [{host: "*.example.com", http: {paths: [{pathType: ImplementationSpecific, backend: {service: {name: web, port: {number: 80}}}}]}}]
---
apiVersion: v1
kind: Secret
metadata: {name: empty-tls}
type: kubernetes.io/tls
data: {tls.crt: ""}
stringData: {tls.key: ""}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: own-namespace}
roleRef: {kind: Role, name: view}
subjects: [{kind: ServiceAccount, name: web}]
