# A sysctl outside the safe set.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  securityContext: {sysctls: [{name: kernel.msgmax, value: "1"}]} # expect: warning
  containers:
    - {name: web, image: registry.example/web:1}
