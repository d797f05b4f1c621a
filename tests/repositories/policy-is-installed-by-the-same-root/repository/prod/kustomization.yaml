resources: [policy.yaml, web.yaml]
