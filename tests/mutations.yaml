# MutatingAdmissionPolicies, with objects that each changes, leaves alone and refuses. Objects are
# written short, as in tests/policies. tests/proof/mutating_policies.rs puts them to the API server.
apply-label:
  resources: [apps/deployments]
  mutations: ["Object{metadata: Object.metadata{labels: {'team': 'shop'}}}"]
  changes: [{kind: Deployment}, {kind: Deployment, metadata: {labels: {team: other, tier: web}}}]
  leaves: [{kind: Deployment, metadata: {labels: {team: shop}}}]
apply-annotation-from-the-request:
  resources: [configmaps]
  mutations: ["Object{metadata: Object.metadata{annotations: {'seen': request.operation + ' ' + request.namespace}}}"]
  changes: [{kind: ConfigMap}]
apply-replica-floor:
  resources: [apps/deployments]
  spec: {matchConditions: [{name: few, expression: object.spec.replicas < 2}]}
  mutations: ["Object{spec: Object.spec{replicas: 2}}"]
  changes: [{kind: Deployment}]
  leaves: [{kind: Deployment, spec: {replicas: 3}}]
apply-sidecar:
  resources: [pods]
  mutations:
    - >-
      Object{spec: Object.spec{initContainers: [
        Object.spec.initContainers{name: 'proxy', image: 'registry.example/proxy:1', restartPolicy: 'Always'}]}}
  changes: [{}, {pod: {initContainers: [{name: first, image: "a:1"}, {name: second, image: "b:1"}]}}, {kind: Deployment}]
apply-each-container:
  resources: [pods]
  mutations:
    - >-
      Object{spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name,
        securityContext: Object.spec.containers.securityContext{allowPrivilegeEscalation: false}})}}
  changes:
    - {pod: {containers: [{name: one, image: "a:1", securityContext: {runAsUser: 5}}, {name: two, image: b}]}}
    - {kind: Job}
apply-reorders:
  resources: [pods]
  mutations:
    - >-
      Object{spec: Object.spec{containers: [Object.spec.containers{name: 'd'},
        Object.spec.containers{name: 'new', image: 'n:1'}, Object.spec.containers{name: 'b'}]}}
  changes:
    - {pod: {containers: [{name: a, image: "a:1"}, {name: b, image: "b:1"}, {name: c, image: "c:1"}, {name: d, image: "d:1"}, {name: e, image: "e:1"}]}}
    - {pod: {containers: [{name: d, image: "d:1"}, {name: c, image: "c:1"}, {name: b, image: "b:1"}]}}
apply-limits-bring-requests:
  resources: [pods]
  mutations:
    - >-
      Object{spec: Object.spec{containers: [Object.spec.containers{name: 'app',
        resources: Object.spec.containers.resources{limits: {'memory': '0.5Gi'}}}]}}
  changes: [{}, {container: {resources: {requests: {cpu: 100m}}}}]
apply-env:
  resources: [apps/deployments]
  mutations:
    - >-
      Object{spec: Object.spec{template: Object.spec.template{spec: Object.spec.template.spec{containers: [
        Object.spec.template.spec.containers{name: 'app', env: [
          Object.spec.template.spec.containers.env{name: 'ZONE', value: 'eu'}]}]}}}}
  changes: [{kind: Deployment}, {kind: Deployment, container: {env: [{name: A, value: a}, {name: ZONE, value: us}, {name: B, value: b}]}}]
apply-port:
  resources: [pods]
  mutations:
    - >-
      Object{spec: Object.spec{containers: [Object.spec.containers{name: 'app',
        ports: [Object.spec.containers.ports{containerPort: 80, name: 'web'}]}]}}
  changes: [{}, {container: {ports: [{containerPort: 80}, {containerPort: 80, protocol: UDP}]}}]
apply-finalizer:
  resources: [configmaps]
  mutations: ["Object{metadata: Object.metadata{finalizers: ['shop.example/keep']}}"]
  changes: [{kind: ConfigMap}, {kind: ConfigMap, metadata: {finalizers: [shop.example/other]}}]
apply-params:
  resources: [pods]
  params: {secret: registry-login}
  mutations: ["Object{spec: Object.spec{terminationGracePeriodSeconds: size(params.data.secret)}}"]
  changes: [{}]
apply-namespace-and-variables:
  resources: [services]
  spec: {variables: [{name: owner, expression: "namespaceObject.metadata.labels['policy']"}]}
  mutations: ["Object{metadata: Object.metadata{labels: {'owner': variables.owner}}, spec: Object.spec{sessionAffinity: 'ClientIP'}}"]
  changes: [{kind: Service}]
apply-optional-field:
  resources: [configmaps]
  mutations: ["Object{data: {?'copy': object.?data.?original}}"]
  changes: [{kind: ConfigMap, data: {original: a}}]
  leaves: [{kind: ConfigMap, data: {other: a}}]
apply-volume:
  resources: [pods]
  mutations:
    - >-
      Object{spec: Object.spec{volumes: [Object.spec.volumes{name: 'tmp', emptyDir: Object.spec.volumes.emptyDir{}}],
        containers: [Object.spec.containers{name: 'app',
          volumeMounts: [Object.spec.containers.volumeMounts{name: 'tmp', mountPath: '/tmp'}]}]}}
  changes: [{}, {kind: ReplicaSet, pod: {volumes: [{name: settings, configMap: {name: settings}}]}}]
apply-atomic-list:
  resources: [pods]
  mutations: ["Object{spec: Object.spec{containers: [Object.spec.containers{name: 'app', args: ['--quiet']}]}}"]
  refuses: [{}]
apply-atomic-map:
  resources: [pods]
  mutations: ["Object{spec: Object.spec{nodeSelector: {'pool': 'general'}}}"]
  refuses: [{}]
apply-unknown-field:
  resources: [pods]
  mutations: ["Object{spec: Object.spec{hostnetwork: true}}"]
  refuses: [{}]
apply-wrong-type-name:
  resources: [pods]
  mutations: ["Object{spec: Object.metadata{hostname: 'a'}}"]
  refuses: [{}]
apply-without-its-key:
  resources: [pods]
  mutations: ["Object{spec: Object.spec{containers: [Object.spec.containers{image: 'a:1'}]}}"]
  refuses: [{}]
ignores-a-failure:
  resources: [pods]
  spec: {failurePolicy: Ignore}
  mutations:
    - "Object{spec: Object.spec{hostname: object.spec.subdomain}}"
    - "Object{spec: Object.spec{dnsPolicy: 'Default'}}"
  changes: [{}, {pod: {subdomain: shop}}]
json-add-escaped-key:
  resources: [configmaps]
  mutations: ["[JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey('shop.example/tier'), value: 'web'}]"]
  changes: [{kind: ConfigMap, metadata: {labels: {a: b}}}]
  refuses: [{kind: ConfigMap}]
json-append-toleration:
  resources: [pods]
  mutations: ["[JSONPatch{op: 'add', path: '/spec/tolerations/-', value: {'key': 'spot', 'operator': 'Exists'}}]"]
  changes: [{}, {pod: {tolerations: [{key: gpu, operator: Exists}]}}]
json-insert-first:
  resources: [pods]
  mutations: ["[JSONPatch{op: 'add', path: '/spec/containers/0', value: Object.spec.containers{name: 'first', image: 'a'}}]"]
  changes: [{}, {kind: Deployment}]
json-mirror-images:
  resources: [pods]
  mutations:
    - >-
      [] + object.spec.containers.transformList(i, c, !c.image.startsWith('mirror.example/'),
        JSONPatch{op: 'replace', path: '/spec/containers/' + string(i) + '/image', value: 'mirror.example/' + c.image})
  changes: [{pod: {containers: [{name: one, image: "mirror.example/a:1"}, {name: two, image: "b:1"}]}}]
  leaves: [{container: {image: "mirror.example/a:1"}}]
json-image-keeps-its-pull-policy:
  resources: [apps/deployments]
  mutations: ["[JSONPatch{op: 'replace', path: '/spec/template/spec/containers/0/image', value: 'a:1'}]"]
  changes: [{kind: Deployment, container: {image: "a:latest"}}]
json-remove:
  resources: [pods]
  mutations: ["[JSONPatch{op: 'remove', path: '/spec/containers/0/resources/limits/cpu'}]"]
  changes: [{container: {resources: {limits: {cpu: "1", memory: 1Gi}}}}]
  refuses: [{}]
json-remove-brings-the-default-back:
  resources: [apps/deployments]
  mutations: ["[JSONPatch{op: 'remove', path: '/spec/revisionHistoryLimit'}]"]
  changes: [{kind: Deployment, spec: {revisionHistoryLimit: 3}}]
  leaves: [{kind: Deployment}]
json-test:
  resources: [configmaps]
  mutations: ["[JSONPatch{op: 'test', path: '/data/mode', value: 'debug'}, JSONPatch{op: 'replace', path: '/data/mode', value: 'quiet'}]"]
  changes: [{kind: ConfigMap, data: {mode: debug}}]
  leaves: [{kind: ConfigMap, data: {mode: loud}}, {kind: ConfigMap, data: {other: a}}]
  refuses: [{kind: ConfigMap}]
json-replace-what-is-missing:
  resources: [configmaps]
  mutations: ["[JSONPatch{op: 'replace', path: '/data/mode', value: 'quiet'}]"]
  changes: [{kind: ConfigMap, data: {other: a}}]
json-move-and-copy:
  resources: [configmaps]
  mutations: ["[JSONPatch{op: 'copy', from: '/data/a', path: '/data/b'}, JSONPatch{op: 'move', from: '/data/a', path: '/data/c'}]"]
  changes: [{kind: ConfigMap, data: {a: one}}]
json-node-selector:
  resources: [pods]
  mutations: ["[JSONPatch{op: 'add', path: '/spec/nodeSelector', value: {'pool': 'general'}}]"]
  changes: [{}, {pod: {nodeSelector: {zone: a}}}]
reinvoked:
  resources: [configmaps]
  spec: {reinvocationPolicy: IfNeeded}
  mutations: ["Object{data: {'count': object.data.count + '+'}}"]
  changes: [{kind: ConfigMap, data: {count: "1"}}]
second-sees-the-first:
  resources: [apps/statefulsets]
  mutations:
    - "Object{spec: Object.spec{replicas: 3}}"
    - "[JSONPatch{op: 'add', path: '/spec/minReadySeconds', value: object.spec.replicas * 10}]"
  changes: [{kind: StatefulSet}]
# The proof waits for this one, which comes last.
z-label:
  resources: [configmaps]
  mutations: ["[JSONPatch{op: 'add', path: '/metadata/labels', value: {'seen': 'once'}}]"]
  changes: [{kind: ConfigMap}]
patch-makes-no-object:
  resources: [apps/deployments]
  spec: {failurePolicy: Ignore}
  mutations: ["[JSONPatch{op: 'replace', path: '/spec', value: [1]}]"]
  refuses: [{kind: Deployment}]
