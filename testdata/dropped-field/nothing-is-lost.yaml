# These are dropped, but ask for what happens anyway, or for what we can't know.
# args: --kubernetes-version 1.32
apiVersion: v1
kind: Pod
metadata: {name: build}
spec:
  hostUsers: true
  resources: {}
  securityContext: {supplementalGroupsPolicy: "${POLICY}"}
  containers: [{name: build, image: "build:1", resizePolicy: [], securityContext: {procMount: Default}}]
