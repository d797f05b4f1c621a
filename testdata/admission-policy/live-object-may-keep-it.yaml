# An apply leaves the volume that the binder wrote.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}} # expect: warning policy/own
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop, uid: 7c1f0a52, resourceVersion: "812"}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: pvc-1}
--- # file: facts.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: own}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE, UPDATE], apiGroups: [""], apiVersions: [v1], resources: [persistentvolumeclaims]}]
  validations: [{expression: "object.spec.volumeName == oldObject.spec.volumeName"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: own}
spec:
  policyName: own
  validationActions: [Deny]
