git init -q -b main ../standard
cp "$CASE"/standard/* ../standard
git -C ../standard add -A
git -C ../standard commit -q -m first
git -C ../standard tag v1.0.0
step "It is not fetched yet."
check
run fetch --mirror https://git.example/platform/standard=../standard
check
step "An enforced config may come from there too."
git rm -q .kubehazard.yaml
check --enforce 'https://git.example/platform/standard//base.yaml?ref=v1.0.0'
step "A branch would change under the repository."
check --enforce 'https://git.example/platform/standard//base.yaml?ref=main'
