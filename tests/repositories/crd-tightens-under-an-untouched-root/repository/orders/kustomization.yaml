resources:
  - queue.yaml
