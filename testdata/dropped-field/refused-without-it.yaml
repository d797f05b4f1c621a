# The hook that is left is refused, which api-refuses says.
# args: --kubernetes-version 1.29
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: web
      image: web:1
      lifecycle:
        preStop:
          sleep: {seconds: 5}
