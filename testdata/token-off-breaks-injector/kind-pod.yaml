# A webhook sees every new pod, and those of a Pod have no volumes to append to.
# proof: refused "doc is missing path"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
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
