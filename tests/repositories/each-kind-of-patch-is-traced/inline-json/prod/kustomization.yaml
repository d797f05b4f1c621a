resources: [../base]
patches:
  - target: {kind: Deployment}
    patch: |-
      - op: replace
        path: /spec/strategy/rollingUpdate/maxUnavailable
        value: 0
      - {op: replace, path: /spec/strategy/rollingUpdate/maxSurge, value: 1}
