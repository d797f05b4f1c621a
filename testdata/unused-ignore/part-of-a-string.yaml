# The comment belongs to the file that the ConfigMap holds.
apiVersion: v1
kind: ConfigMap
metadata: {name: handbook}
data:
  example.yaml: |
    # kubehazard: ignore[rule-id] reason
    kind: Pod
