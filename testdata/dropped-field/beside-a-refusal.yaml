# api-refuses speaks of the hook, which has nothing to do with `hostUsers`.
# args: --kubernetes-version 1.29
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  hostUsers: false # expect: warning
  containers:
    - {name: web, image: "web:1", lifecycle: {preStop: {sleep: {seconds: 5}}}}
