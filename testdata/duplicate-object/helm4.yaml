# Helm 4 applies both.
# proof: installs
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {a: "1"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings} # expect: note
data: {a: "1"}
