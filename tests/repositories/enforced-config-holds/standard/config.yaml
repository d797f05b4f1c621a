policies: [registries.yaml]
rules: {duplicate-env: error}
ignore:
  - {rule: policy/registries, name: legacy, reason: it is being moved, expires: 2999-01-01}
  - {rule: policy/registries, name: lapsed, reason: it was being moved, expires: 2020-01-01}
