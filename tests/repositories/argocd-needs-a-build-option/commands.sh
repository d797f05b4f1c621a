git remote add origin https://git.example/shop.git
step "Argo CD's settings are elsewhere"
check --select build-option-missing
step "They are here, and have neither flag"
apply settings
check --select build-option-missing
step "They have one"
edit argocd/settings.yaml '# ' ''
check --select build-option-missing
step "The facts have the same one"
cp argocd/settings.yaml ../facts.yaml
check --select build-option-missing --facts ../facts.yaml
step "The facts have both"
sed 's/--enable-helm/& --load-restrictor=LoadRestrictionsNone/' argocd/settings.yaml >../facts.yaml
check --select build-option-missing --facts ../facts.yaml
step "A generator gives argocd-cm the other, from an env file"
mkdir generated
echo 'kustomize.buildOptions=--load-restrictor LoadRestrictionsNone' >generated/settings.env
echo 'configMapGenerator: [{name: argocd-cm, envs: [settings.env], options: {disableNameSuffixHash: true}}]' \
  >generated/kustomization.yaml
check --select build-option-missing
rm -r generated
step "A chart's values lie outside the folder"
echo 'helmGlobals: {chartHome: ../../charts}' >>apps/mail/kustomization.yaml
mkdir -p charts/mail-1.0.0/mail
echo '{apiVersion: v2, name: mail, version: 1.0.0}' >charts/mail-1.0.0/mail/Chart.yaml
echo '{}' >charts/mail-1.0.0/mail/values.yaml
check --select build-option-missing
step "A folder gets the severity that the whole repository does"
check apps/cart --select build-option-missing
step "Neither a flag that Kustomize no longer has nor a task of CI sets it"
echo 'kustomize.buildOptions: --load_restrictor LoadRestrictionsNone' >old-values.yaml
printf 'icmp:\n  run: kustomize build --load-restrictor LoadRestrictionsNone\n' >tasks.yaml
check apps/cart --select build-option-missing
step "A plugin in the values of Argo CD's chart may"
sed 's/icmp/cmp/' tasks.yaml >chart-values.yaml
check apps/cart --select build-option-missing
rm chart-values.yaml
step "A script that only runs Kustomize does not"
echo 'kustomize build --load-restrictor LoadRestrictionsNone apps/cart' >set-up.sh
check apps/cart --select build-option-missing
step "One that patches Argo CD does"
echo "kubectl patch argocd main -p 'spec: {kustomizeBuildOptions: --load-restrictor=LoadRestrictionsNone}'" >set-up.sh
check apps/cart --select build-option-missing
