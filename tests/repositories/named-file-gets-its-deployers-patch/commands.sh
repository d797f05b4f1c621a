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
