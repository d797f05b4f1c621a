# Objects that leave much to the defaults, or spell values as the server does not.
apiVersion: apps/v1
kind: Deployment
metadata: {name: front, namespace: shop}
spec:
  paused: false
  minReadySeconds: 0
  selector: {matchLabels: {app: front}}
  template:
    metadata: {labels: {app: front}}
    spec:
      hostNetwork: false
      nodeSelector: {}
      tolerations: []
      affinity: {}
      automountServiceAccountToken: false
      volumes:
        - {name: bare}
        - {name: host, hostPath: {path: /srv}}
        - {name: small, emptyDir: {medium: "", sizeLimit: 0.5Gi}}
        - {name: keys, secret: {secretName: keys, optional: false}}
        - {name: facts, downwardAPI: {items: [{path: cpu, resourceFieldRef: {containerName: front, resource: limits.cpu}}]}}
        - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}}
        - {name: own, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1000M}}}}}}
      initContainers:
        - {name: a, image: "registry.example:5000/a", resources: {limits: {cpu: 0.0001, memory: 1.1Ki}}}
        - {name: b, image: "registry.example/b@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", resources: {requests: {cpu: 2.0, memory: "12e6"}}}
      containers:
        - name: front
          image: registry.example/front:latest
          args: null
          env: [{name: EMPTY, value: ""}]
          ports: [{containerPort: 80, hostPort: 0}]
          securityContext: {privileged: false, runAsUser: 0, capabilities: {add: []}}
          resources: {limits: {cpu: 1.5, memory: 2048Mi, ephemeral-storage: 1073741824}, requests: {cpu: 1000m}}
          startupProbe: {grpc: {port: 80}, initialDelaySeconds: 0, periodSeconds: 0}
          lifecycle: {preStop: {httpGet: {port: 80}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store, namespace: shop}
spec:
  serviceName: store
  ordinals: {start: 2}
  volumeClaimTemplates:
    - metadata: {name: data, labels: {}, creationTimestamp: null}
      spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec:
      volumes: [{name: scratch, emptyDir: {}}]
      containers:
        - {name: store, image: registry.example/store:1}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: relay, namespace: shop}
spec:
  selector: {matchLabels: {app: relay}}
  template:
    metadata: {labels: {app: relay}}
    spec:
      hostNetwork: true
      containers:
        - {name: relay, image: registry.example/relay:1, ports: [{containerPort: 53, protocol: UDP}]}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: legacy, namespace: shop}
spec:
  template:
    metadata: {labels: {app: legacy}}
    spec:
      containers:
        - {name: legacy, image: registry.example/legacy:1}
---
apiVersion: batch/v1
kind: Job
metadata: {name: once, namespace: shop}
spec:
  podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
  template:
    metadata: {labels: {app: once}}
    spec:
      restartPolicy: Never
      containers:
        - {name: once, image: registry.example/once:1}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly, namespace: shop}
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: nightly}}
        spec:
          restartPolicy: Never
          serviceAccount: nightly
          containers:
            - {name: nightly, image: registry.example/nightly:1}
---
apiVersion: v1
kind: Service
metadata: {name: edge, namespace: shop}
spec:
  type: LoadBalancer
  sessionAffinity: ClientIP
  ports: [{port: 80, nodePort: 30080, targetPort: 0}]
---
apiVersion: v1
kind: Service
metadata: {name: outside, namespace: shop}
spec:
  type: ExternalName
  externalName: db.example.com
---
apiVersion: v1
kind: Secret
metadata: {name: keys, namespace: shop}
data: {a: YQ==, b: Yg==}
stringData: {b: other, c: ""}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: copy, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1.5Gi}}
  dataSource: {kind: PersistentVolumeClaim, name: data}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local}
spec:
  capacity: {storage: 1000Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /srv}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: plain}
provisioner: disks.example.com
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: closed, namespace: shop}
spec:
  podSelector: {}
  ingress: []
  egress: [{ports: [{port: 53}], to: [{podSelector: {}}]}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: front, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: front}
  maxReplicas: 3
  behavior: {scaleDown: {stabilizationWindowSeconds: 60}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: people, namespace: shop}
roleRef: {kind: Role, name: reader}
subjects: [{kind: User, name: reader}, {kind: ServiceAccount, name: web, apiGroup: ""}]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: idle}
globalDefault: false
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: filler}
webhooks:
  - {name: filler.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {name: filler, namespace: shop}}}
