# No version is stated. From 1.27 to 1.32 the server drops `resizePolicy`, and accepts the rest.
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: web
      image: web:1
      resizePolicy:
        - resourceName: cpu # expect: warning
