# The pod asks for one pool, and its namespace imposes another.
apiVersion: apps/v1
kind: Deployment
metadata: {name: transcoder, namespace: media}
spec:
  selector:
    matchLabels: {app: transcoder}
  template:
    metadata:
      labels: {app: transcoder}
    spec:
      nodeSelector:
        pool: gpu
      containers:
        - {name: transcoder, image: "transcoder:5.0"}
