# The live pod shows that both gates are on, and 1.29 has no demand for a user namespace.
# args: --kubernetes-version 1.29
apiVersion: v1
kind: Pod
metadata: {name: build}
spec:
  containers:
    - name: build
      image: build:1
      securityContext: {procMount: Unmasked}
      lifecycle: {preStop: {sleep: {seconds: 5}}}
--- # file: facts.yaml
apiVersion: v1
kind: Pod
metadata: {name: other, uid: 5d1c, resourceVersion: "7"}
spec:
  containers:
    - name: build
      image: build:1
      securityContext: {procMount: Unmasked}
      lifecycle: {preStop: {sleep: {seconds: 5}}}
