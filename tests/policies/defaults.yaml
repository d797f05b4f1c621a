# Policies whose verdict hangs on what the server fills in or rewrites.
replica-floor:
  resources: [apps/deployments, apps/statefulsets]
  spec:
    validations:
      - {expression: object.spec.replicas >= 2, messageExpression: "'replicas is ' + string(object.spec.replicas) + ', not 2 or more'"}
  admits: [{kind: Deployment, spec: {replicas: 2}}]
  refuses: [{kind: Deployment}, {kind: StatefulSet}]
pull-always:
  resources: [pods]
  spec:
    validations: [{expression: "object.spec.containers.all(c, c.imagePullPolicy == 'Always')", message: always pull}]
  admits: [{container: {image: "app:latest"}}, {kind: Deployment, container: {image: app}}]
  refuses: [{}]
rolling-updates:
  resources: [apps/deployments]
  spec:
    validations:
      - {expression: "object.spec.strategy.type == 'RollingUpdate'", message: roll updates}
      - {expression: "object.spec.strategy.?rollingUpdate.maxUnavailable.orValue(0) in [dyn(0), dyn('25%')]", message: too many are unavailable}
  admits: [{kind: Deployment}, {kind: Deployment, spec: {strategy: {rollingUpdate: {maxUnavailable: 0}}}}]
  refuses: [{kind: Deployment, spec: {strategy: {type: Recreate}}}, {kind: Deployment, spec: {strategy: {rollingUpdate: {maxUnavailable: 3}}}}]
internal-tcp-services:
  resources: [services]
  spec:
    validations:
      - {expression: "object.spec.type == 'ClusterIP'", message: only ClusterIP}
      - {expression: "object.spec.ports.all(p, p.protocol == 'TCP' && (type(p.targetPort) == string || p.targetPort < 1024))", message: only low TCP ports}
  admits: [{kind: Service}, {kind: Service, spec: {ports: [{port: 80, targetPort: http}]}}]
  refuses: [{kind: Service, spec: {type: NodePort}}, {kind: Service, spec: {ports: [{port: 8080}]}}]
requests-from-limits:
  resources: [pods]
  spec:
    validations: [{expression: "object.spec.containers.all(c, has(c.resources.requests) && 'cpu' in c.resources.requests)", message: request CPU}]
  admits: [{container: &limited {resources: {limits: {cpu: 1}}}}, {kind: Deployment, container: *limited}]
  refuses: [{}]
own-account:
  resources: [pods]
  given: [{kind: ServiceAccount, metadata: {name: web}}]
  spec:
    validations: [{expression: "object.spec.?serviceAccountName.orValue('') != 'default'", message: use an account of your own}]
  admits: [{pod: {serviceAccountName: web}}, {pod: {serviceAccount: web}}]
  refuses: [{}, {kind: Deployment}]
no-blanket-toleration:
  resources: [pods]
  spec:
    validations: [{expression: "object.spec.tolerations.all(t, has(t.key))", message: a toleration needs a key}]
  admits: [{}, {kind: Job}]
  refuses: [{pod: {tolerations: [{operator: Exists}]}}]
canonical-quantity:
  resources: [pods]
  spec:
    validations:
      - {expression: "object.spec.containers[0].resources.limits.cpu == '500m'", messageExpression: "'the limit is ' + object.spec.containers[0].resources.limits.cpu"}
  admits: [{container: {resources: {limits: {cpu: 0.5}}}}]
  refuses: [{container: {resources: {limits: {cpu: 2000m}}}}]
secret-keys:
  resources: [secrets]
  spec:
    validations: [{expression: "object.type == 'Opaque' && 'token' in object.data", message: an opaque Secret with a token}]
  admits: [{kind: Secret, stringData: {token: sample}}]
  refuses: [{kind: Secret, stringData: {other: sample}}]
no-overlapping-runs:
  resources: [batch/cronjobs]
  spec:
    validations: [{expression: "object.spec.concurrencyPolicy != 'Allow' && object.spec.successfulJobsHistoryLimit <= 3", message: runs may not overlap}]
  admits: [{kind: CronJob, spec: {concurrencyPolicy: Forbid}}]
  refuses: [{kind: CronJob}]
autoscaler-range:
  resources: [autoscaling/horizontalpodautoscalers]
  spec:
    validations:
      - expression: double(object.spec.maxReplicas) / double(object.spec.minReplicas) <= 4.0
        messageExpression: "'%d to %d is too wide'.format([object.spec.minReplicas, object.spec.maxReplicas])"
  admits: [{kind: HorizontalPodAutoscaler, spec: {maxReplicas: 4}}]
  refuses: [{kind: HorizontalPodAutoscaler, spec: {minReplicas: 2, maxReplicas: 9}}]
