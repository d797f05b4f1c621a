# Policies that read what the server or a controller sets.
first-generation:
  resources: [apps/deployments]
  spec:
    validations: [{expression: "object.metadata.generation > 1 || !has(object.spec.paused)", message: a new Deployment may not be paused}]
  admits: [{kind: Deployment}]
  refuses: [{kind: Deployment, spec: {paused: true, replicas: 0}}]
no-load-balancer-address:
  resources: [services]
  spec:
    validations:
      - {expression: "!has(object.status.loadBalancer.ingress) && object.spec.ipFamilyPolicy == 'SingleStack'", message: one family only}
  admits: [{kind: Service}]
  refuses: [{kind: Service, spec: {ipFamilyPolicy: PreferDualStack}}]
pending-pods-are-labelled:
  resources: [pods]
  spec:
    matchConditions: [{name: whole, expression: "!has(request.subResource)"}]
    validations: [{expression: "object.status.phase != 'Pending' || has(object.metadata.labels)", message: label the pod}]
  admits: [{kind: Deployment}]
  refuses: [{}]
generated-names:
  resources: [pods]
  spec:
    validations: [{expression: has(object.metadata.generateName), message: let a controller name it}]
  admits: [{kind: Deployment}, {kind: Job}, {kind: StatefulSet}]
  refuses: [{}]
controller-labels:
  resources: [pods]
  spec:
    validations:
      - {expression: "['pod-template-hash', 'batch.kubernetes.io/job-name'].exists(key, key in object.metadata.labels)", message: use a Deployment or a Job}
  admits: [{kind: Deployment}, {kind: Job}]
  refuses: [{kind: StatefulSet}, {kind: ReplicaSet}]
no-token:
  resources: [pods]
  given: [{kind: ServiceAccount, metadata: {name: quiet}, automountServiceAccountToken: false}]
  spec:
    validations:
      - {expression: "!object.spec.?volumes.orValue([]).exists(v, has(v.projected) && v.projected.sources.exists(s, has(s.downwardAPI)))", message: turn the token off}
  admits: [{pod: {automountServiceAccountToken: false}}, {pod: {serviceAccountName: quiet}}]
  refuses: [{}]
