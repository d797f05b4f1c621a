# Policies that read a param, or the old version.
param-by-name:
  resources: [pods]
  given: [{kind: ConfigMap, data: {registries: "registry.example/,mirror.example/"}}]
  spec:
    paramKind: &map {apiVersion: v1, kind: ConfigMap}
    validations:
      - expression: object.spec.containers.all(c, params.data.registries.split(',').exists(r, c.image.startsWith(r)))
        messageExpression: "'images come from ' + params.data.registries.replace(',', ' or ')"
  bindings: [{paramRef: {name: settings, namespace: param-by-name, parameterNotFoundAction: Deny}}]
  admits: [{}, {kind: Deployment, container: {image: mirror.example/app}}]
  refuses: [{container: {image: app}}, {kind: Job, container: {image: app}}]
params-by-selector:
  resources: [apps/deployments]
  given:
    - {kind: ConfigMap, metadata: {name: loose, labels: {limits: replicas}}, data: {most: "5"}}
    - {kind: ConfigMap, metadata: {name: tight, labels: {limits: replicas}}, data: {most: "2"}}
    - {kind: ConfigMap, metadata: {name: unselected}, data: {most: "0"}}
  spec: &ceiling
    paramKind: *map
    validations: [{expression: object.spec.replicas <= int(params.data.most), messageExpression: "params.metadata.name + ' allows ' + params.data.most"}]
  bindings: [{paramRef: {selector: {matchLabels: {limits: replicas}}, namespace: params-by-selector, parameterNotFoundAction: Deny}}]
  admits: [{kind: Deployment, spec: {replicas: 2}}]
  refuses: [{kind: Deployment, spec: {replicas: 3}}]
param-per-namespace:
  resources: [apps/deployments]
  given:
    - {kind: ConfigMap, data: {most: "1"}}
    - {kind: Namespace, metadata: {name: roomy}}
    - {kind: ConfigMap, metadata: {namespace: roomy}, data: {most: "3"}}
  spec: *ceiling
  bindings: [{paramRef: {name: settings, parameterNotFoundAction: Allow}}]
  admits: [{kind: Deployment}, {kind: Deployment, metadata: {namespace: roomy}, spec: {replicas: 2}}]
  refuses: [{kind: Deployment, spec: {replicas: 2}}]
two-bindings:
  resources: [apps/deployments]
  given: [{kind: ConfigMap, metadata: {name: small}, data: {most: "1"}}, {kind: ConfigMap, metadata: {name: large}, data: {most: "3"}}]
  spec: *ceiling
  bindings:
    - {paramRef: {name: small, parameterNotFoundAction: Deny}, matchResources: {objectSelector: {matchLabels: {size: small}}}}
    - {paramRef: {name: large, parameterNotFoundAction: Deny}}
  admits: [{kind: Deployment, spec: {replicas: 2}}]
  refuses: [{kind: Deployment, metadata: {labels: {size: small}}, spec: {replicas: 2}}, {kind: Deployment, spec: {replicas: 4}}]
label-is-frozen:
  resources: [configmaps]
  spec:
    validations:
      - {expression: "oldObject == null || object.metadata.?labels.?owner == oldObject.metadata.?labels.?owner", message: the owner may not change}
  admits: [{kind: ConfigMap}, {kind: ConfigMap, metadata: {labels: {owner: a}}, was: {data: {a: b}}}]
  refuses:
    - {kind: ConfigMap, metadata: {labels: {owner: a}}, was: {metadata: {labels: {owner: b}}}}
    - {kind: ConfigMap, was: {metadata: {labels: {owner: b}}}}
gentle-scale-down:
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [statefulsets]}]}
    validations:
      - {expression: oldObject.spec.replicas - object.spec.replicas <= 1, messageExpression: "'down from ' + string(oldObject.spec.replicas)"}
  admits: [{kind: StatefulSet}, {kind: StatefulSet, spec: {replicas: 0}, was: {spec: {replicas: null}}}]
  refuses: [{kind: StatefulSet, was: {spec: {replicas: 3}}}]
only-on-create:
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]}
    validations: [{expression: has(object.metadata.labels), message: a new one needs labels}]
  admits: [{kind: ConfigMap, data: {a: new}, was: {data: {a: old}}}]
  refuses: [{kind: ConfigMap}]
no-new-keys:
  resources: [configmaps]
  spec:
    matchConditions: [{name: updates, expression: "request.operation == 'UPDATE'"}]
    validations: [{expression: "object.data.all(key, key in oldObject.data)", message: no key may be added}]
  admits: [{kind: ConfigMap, data: {a: b}}, {kind: ConfigMap, data: {a: b}, was: {data: {c: d}}}]
  refuses: [{kind: ConfigMap, data: {a: b, c: d}, was: {data: {c: null}}}]
selector-sees-old-labels:
  resources: [configmaps]
  spec:
    matchConstraints: {objectSelector: {matchLabels: {locked: "true"}}}
    validations: [{expression: oldObject == null || object.data == oldObject.data, message: it is locked}]
  admits: [{kind: ConfigMap, data: {a: new}, was: {data: {a: old}}}]
  refuses: [{kind: ConfigMap, data: {a: new}, was: {metadata: {labels: {locked: "true"}}, data: {a: old}}}]
