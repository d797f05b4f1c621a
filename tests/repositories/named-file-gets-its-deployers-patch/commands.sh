check report/job.yaml --select schema
step "The patch has a value that no Job may have"
edit flux/apps.yaml 'value: Never' 'value: always'
check report/job.yaml --select schema
reset
step "The root that holds the file is broken"
edit report/kustomization.yaml job.yaml 'job.yaml, absent.yaml'
check report/job.yaml --select render
step "A copy that git ignores is deployed by nothing"
echo out.yaml >.gitignore
cp report/job.yaml out.yaml
check out.yaml --select schema
reset
step "A deployer's file stands for what it deploys"
edit flux/apps.yaml 'op: add, path: /spec/template/spec/restartPolicy' 'op: add, path: /metadata/generateName'
check flux/apps.yaml --select api-refuses
reset
step "A new file is not blamed for its neighbour"
edit report/job.yaml 'kind: Job' 'kind: Jbo'
commit
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}' >report/settings.yaml
edit report/kustomization.yaml job.yaml 'job.yaml, settings.yaml'
check report/settings.yaml --base HEAD --new-only
run diff report/settings.yaml --base HEAD
step "A kustomization stands for its root"
check report/kustomization.yaml --select schema
reset
step "render prints a folder as it is deployed, and a kustomization as Kustomize builds it"
run render report
run render report/kustomization.yaml
step "It does not follow the deployers in a kustomization either"
echo 'resources: [apps.yaml]' >flux/kustomization.yaml
deployed flux
deployed flux/kustomization.yaml
