# Each item of a List answers for its own keys.
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: b}, data: {k: a, k: b}} # expect: warning
