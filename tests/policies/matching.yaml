# Which requests a policy sees, and what a run-time error does.
object-selector:
  resources: [configmaps]
  spec:
    matchConstraints: {objectSelector: {matchExpressions: [{key: exempt, operator: DoesNotExist}]}}
    validations: &immutable [{expression: "object.?immutable.orValue(false) == true", message: make it immutable}]
  admits: [{kind: ConfigMap, metadata: {labels: {exempt: "yes"}}}, {kind: ConfigMap, immutable: true}, {kind: Secret}]
  refuses: [{kind: ConfigMap}]
namespace-selector:
  resources: [configmaps]
  given: [{kind: Namespace, metadata: {name: live, labels: {stage: prod}}}]
  spec:
    matchConstraints: {namespaceSelector: {matchExpressions: [{key: stage, operator: In, values: [prod]}]}}
    validations: *immutable
  admits: [{kind: ConfigMap}]
  refuses: [{kind: ConfigMap, metadata: {namespace: live}}]
namespace-by-name:
  resources: [configmaps]
  given: [{kind: Namespace, metadata: {name: playground}}]
  spec:
    matchConstraints: {namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [playground]}]}}
    validations: *immutable
  admits: [{kind: ConfigMap, metadata: {namespace: playground}}]
  refuses: [{kind: ConfigMap}]
exclusions:
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: ["*"], resources: ["*"], scope: Namespaced}]
      excludeResourceRules:
        - {apiGroups: [""], apiVersions: ["*"], operations: ["*"], resources: [secrets]}
        - {apiGroups: [""], apiVersions: ["*"], operations: ["*"], resources: [configmaps], resourceNames: [scratch]}
    validations: *immutable
  admits: [{kind: Secret}, {kind: ConfigMap, metadata: {name: scratch}}]
  refuses: [{kind: ConfigMap}, {kind: ServiceAccount}]
resource-names:
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps], resourceNames: [release]}]
    validations: *immutable
  admits: [{kind: ConfigMap}]
  refuses: [{kind: ConfigMap, metadata: {name: release}}]
binding-narrows:
  resources: [configmaps, secrets]
  spec: {validations: *immutable}
  bindings:
    - matchResources:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]
        objectSelector: {matchLabels: {tier: gold}}
    - {validationActions: [Warn, Audit]}
  admits: [{kind: Secret}, {kind: ConfigMap, metadata: {labels: {tier: gold}}}]
  refuses: [{kind: Secret, metadata: {labels: {tier: gold}}}]
match-conditions:
  resources: [configmaps, secrets]
  spec:
    matchConditions:
      - {name: maps, expression: "request.resource.resource == 'configmaps' && request.kind.kind == 'ConfigMap'"}
      - {name: lasting, expression: "!request.name.startsWith('tmp-') && request.namespace != 'kube-system'"}
    validations: *immutable
  admits: [{kind: Secret}, {kind: ConfigMap, metadata: {name: tmp-notes}}]
  refuses: [{kind: ConfigMap}]
false-condition-beats-error:
  resources: [configmaps]
  spec:
    matchConditions:
      - {name: strict, expression: "object.data.mode == 'strict'"}
      - {name: labelled, expression: has(object.metadata.labels)}
    validations: *immutable
  admits: [{kind: ConfigMap}]
  refuses: [{kind: ConfigMap, metadata: {labels: {a: b}}}]
error-fails:
  resources: [configmaps]
  spec:
    failurePolicy: Fail
    validations: &workers [{expression: "int(object.data.workers) <= 8", message: too many workers}]
  admits: [{kind: ConfigMap, data: {workers: "8"}}]
  refuses: [{kind: ConfigMap}, {kind: ConfigMap, data: {workers: many}}, {kind: ConfigMap, data: {workers: "9"}}]
error-is-ignored:
  resources: [configmaps]
  spec: {failurePolicy: Ignore, validations: *workers}
  admits: [{kind: ConfigMap}, {kind: ConfigMap, data: {workers: many}}]
  refuses: [{kind: ConfigMap, data: {workers: "9"}}]
variables-are-lazy:
  resources: [configmaps]
  spec:
    variables: [{name: mode, expression: object.data.mode}]
    validations:
      - {expression: "!has(object.data) || variables.mode == 'safe'", message: use safe mode}
      - {expression: "variables.mode != '' || true"}
  admits: [{kind: ConfigMap}, {kind: ConfigMap, data: {mode: safe}}]
  refuses: [{kind: ConfigMap, data: {mode: fast}}, {kind: ConfigMap, data: {other: a}}]
message-falls-back:
  resources: [configmaps]
  spec:
    validations: [{expression: has(object.immutable), messageExpression: object.data.hint + '', message: the plain message}]
  admits: [{kind: ConfigMap, immutable: false}]
  refuses: [{kind: ConfigMap}, {kind: ConfigMap, data: {hint: " "}}, {kind: ConfigMap, data: {hint: "two\nlines"}}, {kind: ConfigMap, data: {hint: a computed message}}]
namespace-object:
  resources: [pods]
  given: [{kind: Namespace, metadata: {name: trusted, annotations: {example.com/host-pid: allowed}}}]
  spec:
    validations:
      - expression: "!has(object.spec.hostPID) || namespaceObject.metadata.?annotations[?'example.com/host-pid'].hasValue()"
        messageExpression: "namespaceObject.metadata.name + ' does not allow hostPID'"
  admits: [{}, {metadata: {namespace: trusted}, pod: {hostPID: true}}]
  refuses: [{pod: {hostPID: true}}]
namespaces-have-owners:
  resources: [namespaces]
  spec:
    validations: [{expression: "'owner' in object.metadata.labels", message: a Namespace needs an owner}]
  admits: [{kind: Namespace, metadata: {labels: {owner: shop}}}, {kind: Namespace, metadata: {labels: {policy: null}}}]
  refuses: [{kind: Namespace}]
no-wildcard-verbs:
  resources: [rbac.authorization.k8s.io/roles, rbac.authorization.k8s.io/clusterroles]
  spec:
    validations: [{expression: "object.rules == null || !object.rules.exists(r, '*' in r.verbs)", message: name the verbs}]
  admits: [{kind: ClusterRole, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}, {kind: Role}, {kind: Role, rules: []}]
  refuses: [{kind: ClusterRole, rules: &any [{apiGroups: [""], resources: [pods], verbs: ["*"]}]}, {kind: Role, rules: *any}]
