//! Small manifests that the tests vary.

/// Keeps the pods of `deployment("web", …)` on separate nodes.
pub const REPELS_ITSELF: &str = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
    [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}";

pub const CONFIG_MAP: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n";

/// `spec` lands on line 5, the pod's `spec:` key on line 9, and `pod` on line 10.
pub fn deployment(spec: &str, pod: &str) -> String {
    format!(
        "apiVersion: apps/v1
kind: Deployment
metadata: {{name: web, namespace: shop}}
spec:
  {spec}
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec:
      {pod}
      containers: [{{name: web, image: registry.example/web:1}}]
"
    )
}

/// Warns of `antiaffinity-surge` on line 10.
pub fn stuck() -> String {
    deployment("replicas: 2", REPELS_ITSELF)
}

pub fn with_account(name: &str) -> String {
    deployment("", &format!("serviceAccountName: {name}"))
}

pub fn nodes(count: usize) -> String {
    (1..=count)
        .map(|number| format!("---\n{{apiVersion: v1, kind: Node, metadata: {{name: node-{number}}}}}\n"))
        .collect()
}

/// A fail-closed webhook on ConfigMaps and Widgets, after its backend.
pub const WEBHOOK: &str = "apiVersion: v1
kind: Service
metadata: {name: guard, namespace: shop}
spec: {selector: {app: guard}, ports: [{port: 443}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: guard, namespace: shop}
spec:
  selector: {matchLabels: {app: guard}}
  template:
    metadata: {labels: {app: guard}}
    spec:
      containers: [{name: guard, image: registry.example/guard:1}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: guard}
webhooks:
  - name: guard.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: guard, namespace: shop}}
    rules: [{operations: [CREATE], apiGroups: ['*'], apiVersions: ['*'], resources: [configmaps, widgets]}]
";
