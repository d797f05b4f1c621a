# User namespaces are on by default from 1.33.
# args: --kubernetes-version 1.34
# proof: accepted "hostUsers: false"
apiVersion: v1
kind: Pod
metadata: {name: build}
spec:
  hostUsers: false
  containers: [{name: build, image: "build:1"}]
