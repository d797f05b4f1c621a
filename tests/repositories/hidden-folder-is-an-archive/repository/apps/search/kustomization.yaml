resources:
  - ../common
