# The old objects are live, with what admission and others added.
apiVersion: v1
kind: Pod
metadata: {name: shell, namespace: shop, labels: {app: shell}}
spec:
  volumes: [{name: work, emptyDir: {}}]
  containers:
    - {name: shell, image: registry.example/shell:1, volumeMounts: [{name: work, mountPath: /work}]}
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
stringData: {word: example}
--- # file: previous.yaml
apiVersion: v1
kind: Pod
metadata: {name: shell, namespace: shop, labels: {app: shell}, uid: 5b1f0c52-7d1e-4c58-9d0a-3f6f1c2a9e10, resourceVersion: "4711"}
spec:
  nodeName: node-a
  priority: 0
  serviceAccount: default
  serviceAccountName: default
  tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}]
  volumes: [{name: work, emptyDir: {}}, {name: kube-api-access-x7k2p, projected: {sources: [{serviceAccountToken: {path: token}}]}}]
  containers:
    - name: shell
      image: registry.example/shell:1
      imagePullPolicy: IfNotPresent
      resources: {requests: {cpu: 100m}}
      volumeMounts: [{name: work, mountPath: /work}, {name: kube-api-access-x7k2p, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop, uid: 5b1f0c52-7d1e-4c58-9d0a-3f6f1c2a9e10, resourceVersion: "4711"}
immutable: true
type: Opaque
data: {word: ZXhhbXBsZQ==, added: YQ==}
