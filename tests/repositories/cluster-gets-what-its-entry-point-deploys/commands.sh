with() {
  step "clusters: $1"
  echo "clusters: $1" >.kubehazard.yaml
  findings --select unknown-field --cluster "$2"
}

check --select unknown-field --cluster prod
with '[{name: live, paths: [clusters/prod]}]' live
with '[{name: live, paths: ["clusters/prod/**"]}]' live
with '[{name: prod}, {name: staging}]' staging
with '[{name: any}]' any
with '[{name: one, paths: [clusters, apps/prod]}, {name: other, paths: [clusters, apps/staging]}]' one
with '[{name: live, paths: [clusters/prod/apps.yaml]}]' live
echo 'clusters: [{name: prod}]' >.kubehazard.yaml
check --cluster prod apps/staging
