# With no old version, what was removed is unknown.
# args: --ignore hardening
apiVersion: v1
kind: ConfigMap
metadata: {name: web, namespace: shop}
--- # file: .kubehazard.yaml
ignore:
  - {rule: data-pruned, name: uploads, reason: moved to a bucket}
