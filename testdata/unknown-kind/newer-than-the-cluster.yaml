# It came with 1.30.
# args: --kubernetes-version 1.29
apiVersion: admissionregistration.k8s.io/v1 # expect: error
kind: ValidatingAdmissionPolicy
metadata: {name: cart, namespace: shop}
