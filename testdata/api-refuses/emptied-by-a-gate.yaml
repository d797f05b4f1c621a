# 1.29 drops the sleep unless its gate is turned on, and then refuses the empty hook.
# args: --kubernetes-version 1.29
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: web
      image: web:1
      lifecycle:
        preStop: # expect: warning
          sleep: {seconds: 5}
