# A webhook sees every new pod, and those of a Job have no volumes to append to.
# proof: pods refused "doc is missing path"
apiVersion: batch/v1
kind: Job
metadata: {name: cart, namespace: shop}
spec:
  template:
    metadata: {labels: {app: cart}}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false # expect: warning
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: cert-mounter}
webhooks:
  - name: certs.platform.example
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: cert-mounter, namespace: platform}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
