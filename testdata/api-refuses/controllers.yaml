# Each controller has one mistake.
# proof: invalid "`selector` does not match template `labels`"
apiVersion: apps/v1
kind: Deployment
metadata: {name: mismatch}
spec:
  selector: {matchLabels: {app: api}} # expect: error
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: empty-selector}
spec:
  selector: {} # expect: error
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: both-zero}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
  strategy: {rollingUpdate: {maxSurge: 0%, maxUnavailable: 0}} # expect: error
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreate}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
  strategy: {type: Recreate, rollingUpdate: {maxSurge: 1}} # expect: error
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: deadline}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
  minReadySeconds: 600 # expect: error
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: never}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}} # expect: error
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: surge}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
  updateStrategy: {rollingUpdate: {maxSurge: 1}} # expect: error
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: no-image}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app}]}} # expect: error
---
apiVersion: v1
kind: ReplicationController
metadata: {name: mismatch}
spec:
  selector: {app: api} # expect: error
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
