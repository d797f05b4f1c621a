resources:
  - current
