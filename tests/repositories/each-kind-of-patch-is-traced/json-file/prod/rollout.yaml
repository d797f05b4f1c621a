- op: replace
  path: /spec/strategy/rollingUpdate/maxUnavailable
  value: 0
- {op: replace, path: /spec/strategy/rollingUpdate/maxSurge, value: 1}
