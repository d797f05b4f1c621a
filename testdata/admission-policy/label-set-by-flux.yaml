# The Kustomization adds the label.
# args: --policy .policy.yaml
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: shop}
spec:
  path: ./app
  sourceRef: {kind: GitRepository, name: flux-system}
  commonMetadata: {labels: {team: a}, annotations: {owner: a}}
--- # file: app/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
--- # file: .policy.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: floor}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["apps"], apiVersions: [v1], resources: [deployments]}]
  validations: [{expression: "object.spec.template.spec.containers[0].image == 'mirror.example/web:2' || object.metadata.?labels.team.hasValue()"}]
