step "One change to a base is shown once, with where it applies."
edit base/web.yaml web:1 web:2
run diff --base HEAD
run diff --base HEAD --format json
run check --base HEAD --new-only --format markdown
reset
step "Another order and a default that is spelt out are no change. In a pod template, order is one."
edit base/service.yaml '{name: a, port: 80}, {name: b, port: 81}' '{port: 81, name: b}, {name: a, port: 80, protocol: TCP}'
run diff --base HEAD
edit base/web.yaml '{name: A, value: a}, {name: B, value: b}' '{name: B, value: b}, {name: A, value: a}'
run diff --base HEAD
reset
step "A generated object pairs across its hash. Of a Secret, neither a value nor the hash shows."
edit base/app.conf 'option5 = on' 'option5 = off'
edit base/login.env first second
run diff --base HEAD
reset
step "Version labels and checksums are counted, and still restart the pods."
edit base/web.yaml web-1.0.0 web-1.1.0
edit base/web.yaml 0123456789abcdef fedcba9876543210
run diff --base HEAD
reset
step "What is refused restarts nothing."
edit base/web.yaml 'app: web' 'app: shop'
edit base/service.yaml 'app: web' 'app: shop'
run diff --base HEAD --format markdown
reset
step "A renamed overlay is no change, and one that doesn't build is no deletion."
git mv dev test
edit prod/kustomization.yaml ../base ../bsae
run diff --base HEAD
run diff --base absent
reset
step "A base whose overlays are gone is not what they have become."
git rm -qr dev prod
run diff --base HEAD
reset
step "A masked line that changes is no context, and a long line is cut around its change."
printf 'password=first-word-1\nmode=a\n%0300d limit=1\nrequirepass first-word-2\n<token>first-word-3</token>\n' 0 >base/app.conf
git commit -qam longer
sed 's/first/other/; s/mode=a/mode=b/; s/limit=1/limit=2/' base/app.conf >edited
mv edited base/app.conf
run diff --base HEAD dev
reset
step "From one plain folder to another is from one cluster to another. A broken config is in the report too."
mkdir east west
cp base/web.yaml base/service.yaml east
cp base/web.yaml west
git add east west
git commit -qm plain
git mv east/service.yaml west
echo 'rule: {}' >.kubehazard.yaml
run diff --base HEAD
