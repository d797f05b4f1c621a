step "The subject has the namespace that the account is written with."
findings --select binding-wrong-namespace
step "It has the namespace that the base sets, which Kustomize does not follow."
edit base/web.yaml '^    namespace: system' '    namespace: staging'
findings --select binding-wrong-namespace
step "It has a namespace that the account never has."
edit base/web.yaml '^    namespace: staging' '    namespace: other'
findings --select binding-wrong-namespace
