# Hardening turned the token off, but Vault's injector logs in with it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: billing}
spec:
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
      annotations:
        vault.hashicorp.com/agent-inject: "true"
        vault.hashicorp.com/role: ledger
    spec:
      automountServiceAccountToken: false
      containers:
        - {name: ledger, image: "ledger:2.4"}
