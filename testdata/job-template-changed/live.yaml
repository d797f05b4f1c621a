# The old object is live, with its generated selector and labels.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      containers:
        - {name: migrate, image: registry.example/migrate:1}
--- # file: previous.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop, uid: 5b1f0c52-7d1e-4c58-9d0a-3f6f1c2a9e10, resourceVersion: "4711"}
spec:
  completions: 1
  parallelism: 1
  backoffLimit: 6
  completionMode: NonIndexed
  suspend: false
  selector: {matchLabels: {batch.kubernetes.io/controller-uid: 5b1f0c52-7d1e-4c58-9d0a-3f6f1c2a9e10}}
  template:
    metadata: {labels: {app: migrate, job-name: migrate, batch.kubernetes.io/controller-uid: 5b1f0c52-7d1e-4c58-9d0a-3f6f1c2a9e10}}
    spec:
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      securityContext: {}
      containers:
        - name: migrate
          image: registry.example/migrate:1
          imagePullPolicy: IfNotPresent
          resources: {}
          terminationMessagePolicy: File
status: {succeeded: 1}
