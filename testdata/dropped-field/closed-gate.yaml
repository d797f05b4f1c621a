# Each field is in the API of 1.34, and its gate is off.
# args: --kubernetes-version 1.34
# proof: accepted
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  updateStrategy:
    rollingUpdate:
      maxUnavailable: 3 # expect: warning
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: "db:1"}]
      volumes:
        - name: seed
          image: {reference: "seed:1"} # expect: warning
