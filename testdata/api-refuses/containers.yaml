# Each pod has one mistake in a container.
# proof: invalid "must be less than or equal to cpu limit"
apiVersion: v1
kind: Pod
metadata: {name: above-limit}
spec:
  containers:
    - name: app
      image: app:1
      resources: {requests: {cpu: 2}, limits: {cpu: 500m}} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: unknown-resource}
spec:
  containers:
    - name: app
      image: app:1
      resources: {limits: {mem: 1Gi}} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: negative}
spec:
  containers:
    - name: app
      image: app:1
      resources: {requests: {cpu: -1}} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: gpu-without-limit}
spec:
  containers:
    - name: app
      image: app:1
      resources: {requests: {example.com/gpu: 1}} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: value-and-source}
spec:
  containers:
    - name: app
      image: app:1
      env: [{name: A, value: a, valueFrom: {fieldRef: {fieldPath: metadata.name}}}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: field-path}
spec:
  containers:
    - name: app
      image: app:1
      env: [{name: A, valueFrom: {fieldRef: {fieldPath: status.podIp}}}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: unnamed-source}
spec:
  containers:
    - name: app
      image: app:1
      envFrom: [{secretRef: {}}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: two-handlers}
spec:
  containers:
    - name: app
      image: app:1
      livenessProbe: {tcpSocket: {port: 80}, httpGet: {port: 80}} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: no-handler}
spec:
  containers:
    - name: app
      image: app:1
      readinessProbe: {periodSeconds: 5} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: threshold}
spec:
  containers:
    - name: app
      image: app:1
      livenessProbe: {tcpSocket: {port: 80}, successThreshold: 2} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: escalation}
spec:
  containers:
    - name: app
      image: app:1
      securityContext: {privileged: true, allowPrivilegeEscalation: false} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: no-image}
spec:
  containers: [{name: app}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: same-name}
spec:
  initContainers: [{name: app, image: "app:1"}]
  containers: [{name: app, image: "app:1"}] # expect: error
