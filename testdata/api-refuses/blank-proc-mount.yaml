# To the server an empty `procMount` is not an omitted one.
# args: --kubernetes-version 1.34
# proof: invalid "procMount: Unsupported value"
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: web
      image: web:1
      securityContext:
        procMount: "" # expect: error
