resources: [../base]
replacements:
  - source: {kind: Deployment, fieldPath: spec.minReadySeconds}
    targets:
      - select: {kind: Deployment}
        fieldPaths: [spec.strategy.rollingUpdate.maxUnavailable]
