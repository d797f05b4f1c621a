# Policies on Pods and on the workloads that make them.
no-privileged:
  resources: [pods]
  spec:
    validations:
      - expression: object.spec.containers.all(c, !has(c.securityContext) || !has(c.securityContext.privileged) || !c.securityContext.privileged)
        message: no container may be privileged
  admits: [{}, {container: {securityContext: {privileged: false}}}, {kind: Deployment}, {kind: Job}]
  refuses:
    - {container: &privileged {securityContext: {privileged: true}}}
    - {kind: Deployment, container: *privileged}
    - {kind: StatefulSet, container: *privileged}
    - {kind: ReplicaSet, container: *privileged}
    - {kind: Job, container: *privileged}
non-root:
  resources: [pods]
  spec:
    variables:
      - {name: inherited, expression: "object.spec.?securityContext.?runAsNonRoot.orValue(false)"}
      - {name: all, expression: "object.spec.containers + object.spec.?initContainers.orValue([])"}
    validations:
      - {expression: "variables.all.all(c, c.?securityContext.?runAsNonRoot.orValue(variables.inherited))", message: run as non-root}
  admits: [{pod: {securityContext: {runAsNonRoot: true}}}, {container: {securityContext: {runAsNonRoot: true}}}]
  refuses:
    - {}
    - {container: {securityContext: {runAsNonRoot: true}}, pod: {initContainers: [{name: setup, image: setup}]}}
no-host-network:
  resources: [pods, apps/deployments, apps/daemonsets, batch/jobs, batch/cronjobs]
  spec:
    validations:
      - expression: object.kind != 'Pod' || !has(object.spec.hostNetwork) || !object.spec.hostNetwork
        message: a Pod may not use the host's network
      - expression: "['Deployment', 'DaemonSet', 'Job'].all(kind, object.kind != kind) || !has(object.spec.template.spec.hostNetwork)"
        message: a workload may not use the host's network
      - expression: object.kind != 'CronJob' || !has(object.spec.jobTemplate.spec.template.spec.hostNetwork)
        message: a CronJob may not use the host's network
  admits: [{}, {kind: DaemonSet, pod: {hostNetwork: false}}, {kind: CronJob}]
  refuses: [{pod: &host {hostNetwork: true}}, {kind: DaemonSet, pod: *host}, {kind: CronJob, pod: *host}, {kind: StatefulSet, pod: *host}]
read-only-root:
  resources: [pods, apps/deployments, batch/cronjobs]
  spec:
    variables:
      - name: pod
        expression: |
          object.kind == 'Pod' ? object.spec
            : object.kind == 'CronJob' ? object.spec.jobTemplate.spec.template.spec
            : object.spec.template.spec
      - name: writable
        expression: variables.pod.containers.filter(c, c.?securityContext.?readOnlyRootFilesystem != optional.of(true)).map(c, c.name)
    validations:
      - expression: size(variables.writable) == 0
        messageExpression: "object.kind + ' has writable containers: ' + variables.writable.join(', ')"
  admits: [{kind: CronJob, container: &sealed {securityContext: {readOnlyRootFilesystem: true}}}, {kind: Deployment, container: *sealed}]
  refuses: [{}, {kind: CronJob}, {kind: Deployment, container: {securityContext: {readOnlyRootFilesystem: false}}}]
drop-all:
  resources: [pods]
  spec:
    validations:
      - expression: object.spec.containers.all(c, c.?securityContext.?capabilities.?drop.orValue([]).exists(name, name.upperAscii() == 'ALL'))
  admits: [{container: {securityContext: {capabilities: {drop: [all]}}}}]
  refuses: [{}, {container: {securityContext: {capabilities: {drop: [NET_RAW]}}}}]
volume-types:
  resources: [pods]
  spec:
    validations:
      - {expression: "object.spec.?volumes.orValue([]).all(v, has(v.emptyDir) || has(v.configMap) || has(v.projected))", message: that type of volume is not allowed}
  admits: [{}, {pod: {volumes: [{name: scratch, emptyDir: {}}]}}, {pod: {volumes: [{name: untyped}]}}]
  refuses: [{pod: {volumes: [{name: logs, hostPath: {path: /var/log}}]}}]
one-main-container:
  resources: [pods]
  spec:
    validations:
      - {expression: "object.spec.containers.exists_one(c, !c.name.endsWith('-sidecar'))", message: exactly one container is not a sidecar, reason: Forbidden}
  admits: [{pod: {containers: [{name: a, image: a}, {name: log-sidecar, image: b}]}}]
  refuses: [{pod: {containers: [{name: a, image: a}, {name: b, image: b}]}}]
no-secret-in-env:
  resources: [pods]
  spec:
    validations:
      - expression: object.spec.containers.all(c, !has(c.env) || c.env.all(e, !e.name.lowerAscii().contains('password') || !has(e.value)))
        message: take passwords from a Secret
  admits:
    - {container: {env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}}
    - {container: {env: [{name: DB_PASSWORD, value: ""}]}}
  refuses: [{container: {env: [{name: DB_PASSWORD, value: plain}]}}]
pods-have-owners:
  resources: [pods]
  spec:
    validations: [{expression: has(object.metadata.ownerReferences), message: a Pod needs a controller}]
  admits: [{kind: Deployment}, {kind: Job}, {kind: StatefulSet}]
  refuses: [{}]
pod-team-label:
  resources: [pods]
  spec:
    validations: [{expression: "'team' in object.metadata.?labels.orValue({})", message: a Pod needs a team}]
  admits: [{kind: Deployment, spec: {template: {metadata: {labels: {team: shop}}}}}]
  refuses: [{kind: Deployment, metadata: {labels: {team: shop}}}]
probes-differ:
  resources: [apps/deployments]
  spec:
    validations:
      - expression: object.spec.template.spec.containers.all(c, !has(c.livenessProbe) || !has(c.readinessProbe) || c.livenessProbe != c.readinessProbe)
        message: the two probes are the same
  admits: [{kind: Deployment, container: {livenessProbe: {tcpSocket: {port: 80}}, readinessProbe: {httpGet: {port: 80}}}}]
  refuses: [{kind: Deployment, container: {livenessProbe: {httpGet: {port: 80}}, readinessProbe: {httpGet: {port: 80, path: /}, periodSeconds: 10}}}]
