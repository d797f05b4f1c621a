# The program itself reads the variable.
apiVersion: apps/v1
kind: Deployment
metadata: {name: broker, namespace: shop}
spec:
  selector: {matchLabels: {app: broker}}
  template:
    metadata: {labels: {app: broker}}
    spec:
      containers:
        - name: broker
          image: vllm/vllm-openai:v0.9.0 # expect: warning
          command: [vllm, serve]
---
apiVersion: v1
kind: Service
metadata: {name: vllm, namespace: shop}
spec:
  selector: {app: broker}
  ports: [{port: 9092}]
