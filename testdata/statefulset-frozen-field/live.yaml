# The old object is live, with all that the server filled in.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec:
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: db, image: registry.example/db:1}
--- # file: previous.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop, uid: 5b1f0c52-7d1e-4c58-9d0a-3f6f1c2a9e10, resourceVersion: "4711"}
spec:
  replicas: 1
  serviceName: ""
  podManagementPolicy: OrderedReady
  revisionHistoryLimit: 10
  volumeClaimTemplates:
    - metadata: {name: data, creationTimestamp: null}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeMode: Filesystem}
      apiVersion: v1
      kind: PersistentVolumeClaim
      status: {phase: Pending}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: db, image: registry.example/db:1}
status: {replicas: 1}
