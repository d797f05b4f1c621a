resources: [../base]
patches:
  - path: rollout.yaml
    target: {group: apps, version: v1, kind: Deployment, name: web}
