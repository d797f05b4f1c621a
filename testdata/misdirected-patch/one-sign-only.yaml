# A patch about the api may well be for web, if it is the only one.
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: api}
--- # file: kustomization.yaml
resources: [manifest.yaml]
patches: [{path: api-patch.yaml}]
--- # file: web-patch.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data: {port: "80"}
--- # file: api-patch.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data: {port: "8080"}
