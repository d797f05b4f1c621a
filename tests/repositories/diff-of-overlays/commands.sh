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
