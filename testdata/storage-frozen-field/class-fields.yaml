# And these three.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: a}
provisioner: other.example # expect: error
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: b}
provisioner: disk.example
reclaimPolicy: Retain # expect: error
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: c}
provisioner: disk.example
volumeBindingMode: WaitForFirstConsumer # expect: error
--- # file: previous.yaml
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: a}
provisioner: disk.example
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: b}
provisioner: disk.example
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: c}
provisioner: disk.example
