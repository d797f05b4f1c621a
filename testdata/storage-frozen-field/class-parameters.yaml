# A class keeps its parameters.
# proof: refused "parameters"
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.example
parameters: {type: ssd} # expect: error
--- # file: previous.yaml
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.example
