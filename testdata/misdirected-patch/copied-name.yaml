# The second patch still names the first one's object.
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: api}
--- # file: kustomization.yaml
resources: [manifest.yaml]
patches: [{path: web-patch.yaml}, {path: api-patch.yaml}]
--- # file: web-patch.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data: {port: "80"}
--- # file: api-patch.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: web}  # expect: warning
data: {port: "8080"}
