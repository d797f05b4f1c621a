resources:
  - queues.yaml
