# Overriding a merge is its purpose, and a block is only text.
# proof: accepted "fast"
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  <<: {mode: slow}
  mode: fast
  file: |
    a: 1
    a: 2
