# The Application replaces the image.
# args: --policy .policy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: shop}
spec:
  source: {repoURL: "https://git.example/shop.git", path: app, kustomize: {images: ["registry.example/web=mirror.example/web:2"]}}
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
--- # file: app/kustomization.yaml
resources: [web.yaml]
