# Each pod has one mistake outside its containers.
# proof: invalid "may not specify more than 1 volume type"
apiVersion: v1
kind: Pod
metadata: {name: two-sources}
spec:
  containers: [{name: app, image: "app:1"}]
  volumes: [{name: data, emptyDir: {}, configMap: {name: data}}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: unnamed-secret}
spec:
  containers: [{name: app, image: "app:1"}]
  volumes: [{name: data, secret: {}}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: absolute-item}
spec:
  containers: [{name: app, image: "app:1"}]
  volumes: [{name: data, configMap: {name: data, items: [{key: a, path: /a}]}}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: exists-with-value}
spec:
  containers: [{name: app, image: "app:1"}]
  tolerations: [{key: pool, operator: Exists, value: gpu}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: seconds}
spec:
  containers: [{name: app, image: "app:1"}]
  tolerations: [{key: pool, effect: NoSchedule, tolerationSeconds: 5}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: no-values}
spec:
  containers: [{name: app, image: "app:1"}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In}]}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: no-nameserver}
spec:
  containers: [{name: app, image: "app:1"}]
  dnsPolicy: None
  dnsConfig: {searches: [example.com]} # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: init-probe}
spec:
  containers: [{name: app, image: "app:1"}]
  initContainers: [{name: init, image: "init:1", readinessProbe: {tcpSocket: {port: 80}}}] # expect: error
---
apiVersion: v1
kind: Pod
metadata: {name: no-profile}
spec:
  containers: [{name: app, image: "app:1"}]
  securityContext: {seccompProfile: {type: Localhost}} # expect: error
