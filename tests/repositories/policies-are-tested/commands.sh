run test policies
step "A missing finding, an unmarked one, and a policy that nothing exercises."
edit policies/tests/registries/two.yaml 'third.example' 'registry.example'
edit policies/tests/registries/two.yaml 'registry.example/proxy' 'other.example/proxy'
git rm -q policies/tests/update.yaml
run test policies
reset
step "A mark or a flag that makes no sense stops only its own case."
edit policies/tests/registries/two.yaml 'expect: error' 'expect: failure'
edit policies/tests/update.yaml '^# args: .*' '# args: --fix'
run test policies
reset
step "The cases among the policies are no policies."
check policies/tests/registries --policy policies
step "Nor is the exception of a case, or its config. A policy that .ignore names still is one."
apply with-exception
echo registries.yaml >policies/.ignore
check policies/tests/registries/two.yaml --policy policies
run test policies
