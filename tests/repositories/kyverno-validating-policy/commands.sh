step "It is generated for the Deployment, and each image is a finding of its own, whatever its tag."
findings apps --policy policies
step "An exception covers one workload. Without the generated rule, its pods are what is refused."
apply with-exception
edit policies/registries.yaml '^spec:' 'spec:\n  autogen: {podControllers: {controllers: []}}'
findings apps --policy policies
reset
step "Its action sets the severity."
edit policies/registries.yaml '^spec:' 'spec:\n  validationActions: [Audit]'
findings apps --policy policies
reset
step "A namespaced one stays in its namespace."
edit policies/registries.yaml 'kind: Validating' 'kind: NamespacedValidating'
edit policies/registries.yaml 'name: registries' 'name: registries, namespace: tools'
findings apps --policy policies
