# An init container's mount does nothing for the ordinary container.
# proof: pods refused "doc is missing path"
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      automountServiceAccountToken: false # expect: warning
      volumes: [{name: tmp, emptyDir: {}}]
      initContainers:
        - name: migrate
          image: registry.example/migrate:1
          volumeMounts: [{name: tmp, mountPath: /tmp}]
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
