resources:
  - cart.yaml
configMapGenerator:
  - name: local
    envs: [local.env]
