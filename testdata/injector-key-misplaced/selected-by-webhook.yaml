# A webhook gives the label a meaning.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {vault.hashicorp.com/agent-inject: "true"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
    spec:
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: vault}
webhooks:
  - name: vault.hashicorp.com
    namespaceSelector: {matchLabels: {vault.hashicorp.com/agent-inject: "true"}}
