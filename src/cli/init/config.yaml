# kubehazard's config. Every key is optional, and paths start from this folder.

# Build on other configs: list paths, or git addresses with ?ref=, as in [../.kubehazard.yaml].
#extends: []

# Leave these out of a walk.
#exclude: [archive/**]

# Set a rule or a family to off, on, note, warning or error. `kubehazard rules` lists them.
#rules:
#  service-account-sticks: warning
#  # Advice on security and availability, which is off by default.
#  hardening: on
#  # Report every name that neither the input nor the facts provide.
#  missing-reference: {options: {strict: true}}

# Run your own admission policies, or Kyverno's: list their files or folders, as in [policies].
#policies: []

# Hide findings on objects that can't carry a `# kubehazard: ignore[rule-id] reason` comment.
#ignore:
#  - {rule: antiaffinity-surge, kind: Deployment, name: "argocd-*", reason: five nodes or more}

# Render a chart with the values that it is deployed with.
#charts:
#  - {path: charts/shop, values: [charts/shop/values-prod.yaml], release: shop, namespace: shop}

# Describe a cluster, and warnings turn into errors or go away.
#clusters:
#  - name: prod
#    paths: [overlays/prod]
#    kubernetesVersion: "1.34"
#    nodePools:
#      - {name: workers, count: 3, maxCount: 10, zones: 3}
