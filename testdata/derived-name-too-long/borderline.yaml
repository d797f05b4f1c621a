# At 53 and 54 characters it hangs on the hash.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-archive-orders-archive-orders-archive-orders-x, namespace: shop} # expect: warning
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-archive-orders-archive-orders-archive-orders-ax, namespace: shop} # expect: warning
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-archive-orders-archive-orders-archive-orders-arx, namespace: shop} # expect: error
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
