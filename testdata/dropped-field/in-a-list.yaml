# The items share one document, and the second repeats a part of the first.
# args: --kubernetes-version 1.32
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Pod
    metadata: {name: build}
    spec:
      hostUsers: false # expect: warning
      containers: &containers [{name: build, image: "build:1"}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: test}
    spec:
      resources: {limits: {cpu: "1"}} # expect: warning
      containers: *containers
