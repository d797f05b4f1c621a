# A webhook sees every new pod, and those of a ReplicationController have no volumes to append to.
# proof: pods refused "doc is missing path"
apiVersion: v1
kind: ReplicationController
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
  template:
    metadata: {labels: {app: cart}}
    spec:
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
