# 1.29 drops `sleep` and refuses the empty hook. Turning the gate on would mend only the first.
# args: --kubernetes-version 1.29
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: short
      image: web:1
      lifecycle:
        preStop: # expect: warning
          sleep: {seconds: 5}
    - name: over-grace
      image: web:1
      lifecycle:
        preStop: # expect: error
          sleep: {seconds: 60}
    - name: zero
      image: web:1
      lifecycle:
        preStop: # expect: error
          sleep: {seconds: 0}
