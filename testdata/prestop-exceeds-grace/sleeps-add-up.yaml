# Two sleeps in a shell outlast the period, so the last command never runs.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  terminationGracePeriodSeconds: 60
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {exec: {command: [sh, -c, "echo draining; sleep 1m && sleep 5; kill $PID"]}} # expect: warning
