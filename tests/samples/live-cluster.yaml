# What the imitation kubectl serves, by resource. No snapshot may hold "private" or 192.0.2.*.
nodes:
  - apiVersion: v1
    metadata:
      name: node-c
      labels: {kubernetes.io/hostname: node-c, example.com/ip: 192.0.2.3, ssd: "on", rack: "0644"}
      annotations: {kubectl.kubernetes.io/last-applied-configuration: private}
      managedFields: [{manager: private}]
      uid: private
    spec:
      providerID: private
      taints:
        - {key: spot, value: "y", effect: PreferNoSchedule, timeAdded: private}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute}
    status:
      addresses: [{type: InternalIP, address: 192.0.2.3}]
      allocatable: {cpu: 3900m, pods: "110"}
      capacity: {cpu: "4", pods: "110"}
  - {apiVersion: v1, metadata: {name: node-a}, spec: {taints: [{key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}]}}
  - {apiVersion: v1, metadata: {name: node-d}, spec: {unschedulable: true}}
  - {apiVersion: v1, metadata: {name: node-b}}
namespaces:
  - apiVersion: v1
    metadata:
      name: shop
      labels: {team: sales}
      annotations: {openshift.io/node-selector: "", openshift.io/requester: private, linkerd.io/inject: enabled}
serviceaccounts:
  - apiVersion: v1
    metadata: {name: web, namespace: shop, annotations: {eks.amazonaws.com/role-arn: private}}
    automountServiceAccountToken: false
    secrets: [{name: private}]
resourcequotas:
  - {apiVersion: v1, metadata: {name: pods, namespace: shop}, spec: {hard: {pods: "1e3"}}, status: {used: {pods: private}}}
limitranges:
  - {apiVersion: v1, metadata: {name: cpu, namespace: shop}, spec: {limits: [{type: Container, max: {cpu: "2"}}]}}
mutatingwebhookconfigurations.admissionregistration.k8s.io:
  - apiVersion: admissionregistration.k8s.io/v1
    metadata: {name: tracing}
    webhooks:
      - name: inside.tracing.example
        clientConfig: {caBundle: private, service: {name: tracing, namespace: tracing, port: 443}}
        namespaceSelector: {}
        matchConditions: [{name: named, expression: "has(object.metadata.name)"}]
        rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
      - {name: outside.tracing.example, clientConfig: {url: "https://private.example"}}
storageclasses.storage.k8s.io:
  - apiVersion: storage.k8s.io/v1
    metadata: {name: files, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
    provisioner: nfs.example
    parameters: {server: 192.0.2.9}
customresourcedefinitions.apiextensions.k8s.io:
  - apiVersion: apiextensions.k8s.io/v1
    metadata: {name: traces.tracing.example}
    spec:
      group: tracing.example
      versions: [{name: v1, schema: {openAPIV3Schema: {type: object}}}]
      conversion: {strategy: Webhook, webhook: {clientConfig: {url: private, caBundle: private}}}
configmaps: []
