step "Git tracks a hidden folder, and a file that a pattern ignores."
printf '%s\n' 'secret-*' 'local.yaml' >.gitignore
cp secret-store.yaml local.yaml
check
hook
step "What .ignore names is counted."
echo .k8s >.ignore
check --verbose --select unknown-field
step "So is a hidden folder outside git."
rm -rf .git .ignore local.yaml
check --verbose --select unknown-field
