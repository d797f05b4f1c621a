# Kubernetes' libraries of CEL functions.
memory-ceiling:
  resources: [pods]
  spec:
    validations:
      - {expression: "object.spec.containers.all(c, !quantity(c.resources.?limits.?memory.orValue('0')).isGreaterThan(quantity('1Gi')))", message: at most 1Gi}
  admits: [{}, {container: {resources: {limits: {memory: 1024Mi}}}}, {container: {resources: {limits: {memory: 1G}}}}]
  refuses: [{container: {resources: {limits: {memory: 1.1G}}}}]
cpu-in-total:
  resources: [pods]
  spec:
    validations:
      - {expression: "object.spec.containers.map(c, quantity(c.resources.requests.cpu).asApproximateFloat()).sum() <= 1.0", message: at most one core}
  admits: [{container: {resources: {requests: {cpu: 750m}}}}]
  refuses: [{pod: {containers: [{name: a, image: a, resources: &cpu {requests: {cpu: 750m}}}, {name: b, image: b, resources: *cpu}]}}]
claim-size:
  resources: [persistentvolumeclaims]
  spec:
    validations:
      - {expression: "quantity(object.spec.resources.requests.storage).add(quantity('1Gi')).compareTo(quantity('10Gi')) <= 0", message: leave 1Gi free}
  admits: [{kind: PersistentVolumeClaim, spec: {resources: {requests: {storage: 9Gi}}}}]
  refuses: [{kind: PersistentVolumeClaim, spec: {resources: {requests: {storage: 10G}}}}]
pinned-images:
  resources: [pods]
  spec:
    validations:
      - expression: object.spec.containers.all(c, c.image.matches(r'(:v?\d+(\.\d+){2}|@sha256:[[:xdigit:]]{64})$'))
        messageExpression: "'unpinned tag ' + object.spec.containers[0].image.find('[^:]+$')"
  admits: [{}]
  refuses: [{container: {image: "app:stable"}}]
one-ticket:
  resources: [configmaps]
  spec:
    validations: [{expression: "object.data.note.findAll('[A-Z]+-[0-9]+').size() == 1", message: name one ticket}]
  admits: [{kind: ConfigMap, data: {note: for OPS-1}}]
  refuses: [{kind: ConfigMap, data: {note: OPS-1 and OPS-2}}]
added-capabilities:
  resources: [pods]
  spec:
    variables: [{name: added, expression: "object.spec.containers[0].?securityContext.?capabilities.?add.orValue([])"}]
    validations:
      - {expression: "sets.contains(['CHOWN', 'KILL'], variables.added)", messageExpression: "'added: ' + variables.added.join(' ')"}
  admits: [{}, {container: {securityContext: {capabilities: {add: [KILL]}}}}]
  refuses: [{container: {securityContext: {capabilities: {add: [SYS_ADMIN, KILL, KILL]}}}}]
no-public-groups:
  resources: [rbac.authorization.k8s.io/rolebindings]
  spec:
    validations:
      - {expression: "!sets.intersects(object.subjects.map(s, s.kind == 'Group', s.name), ['system:authenticated'])", message: bind a narrower group}
  admits: [{kind: RoleBinding, roleRef: &role {kind: Role, name: reader}, subjects: [{kind: Group, name: shop}]}]
  refuses: [{kind: RoleBinding, roleRef: *role, subjects: [{kind: Group, name: "system:authenticated"}]}]
https-links:
  resources: [configmaps]
  spec:
    validations:
      - expression: isURL(object.data.link) && url(object.data.link).getScheme() == 'https' && url(object.data.link).getHostname().endsWith('.example.com')
        message: link to example.com by HTTPS
  admits: [{kind: ConfigMap, data: {link: "https://docs.example.com:8443/a?b=c"}}]
  refuses: [{kind: ConfigMap, data: {link: "http://docs.example.com"}}, {kind: ConfigMap, data: {link: docs}}]
external-addresses:
  resources: [services]
  spec:
    validations:
      - {expression: "object.spec.?externalIPs.orValue([]).all(a, ip(a).family() == 4 && cidr('192.0.2.0/24').containsIP(a))", message: not our address}
  admits: [{kind: Service}, {kind: Service, spec: {externalIPs: [192.0.2.7]}}]
  refuses: [{kind: Service, spec: {externalIPs: [198.51.100.7]}}, {kind: Service, spec: {externalIPs: ["2001:db8::1"]}}]
narrow-egress:
  resources: [networking.k8s.io/networkpolicies]
  spec:
    validations:
      - expression: object.spec.egress.all(e, e.to.all(t, cidr('10.0.0.0/8').containsCIDR(t.ipBlock.cidr) && cidr(t.ipBlock.cidr).prefixLength() >= 16))
        message: the block is too wide
  admits: [{kind: NetworkPolicy, spec: {podSelector: {}, egress: [{to: [{ipBlock: {cidr: 10.1.0.0/16}}]}]}}]
  refuses: [{kind: NetworkPolicy, spec: {podSelector: {}, egress: [{to: [{ipBlock: {cidr: 0.0.0.0/0}}]}]}}]
recent-version:
  resources: [pods]
  spec:
    variables: [{name: tag, expression: "object.spec.containers[0].image.substring(object.spec.containers[0].image.lastIndexOf(':') + 1)"}]
    validations: [{expression: "isSemver(variables.tag) && !semver(variables.tag).isLessThan(semver('1.9.0'))", messageExpression: "variables.tag + ' is older than 1.9.0'"}]
  admits: [{container: {image: "app:1.10.0"}}]
  refuses: [{}, {container: {image: "app:1.9.0-rc.1"}}, {container: {image: "app:edge"}}]
named-formats:
  resources: [configmaps]
  spec:
    validations:
      - {expression: "!format.dns1123Label().validate(object.data.host).hasValue()", message: not a DNS label}
      - {expression: "format.named('dns1035Label').value().validate(object.data.id) == optional.none()", message: not a Service name}
  admits: [{kind: ConfigMap, data: {host: web, id: &id web-7}}]
  refuses: [{kind: ConfigMap, data: {host: Web_1, id: *id}}, {kind: ConfigMap, data: {host: web, id: 7-web}}]
short-values:
  resources: [configmaps]
  spec:
    validations:
      - expression: object.data.all(key, value, key.startsWith('long') || size(value) <= 3)
        messageExpression: "'too long: ' + object.data.transformList(key, value, size(value) > 3, key).join()"
  admits: [{kind: ConfigMap, data: {a: äöü, longer: abcdef}}]
  refuses: [{kind: ConfigMap, data: {a: abc, b: abcd}}]
ports-in-order:
  resources: [services]
  spec:
    validations:
      - {expression: "object.spec.ports.all(i, p, i == 0 || p.name != 'http')", message: http comes first}
      - {expression: "object.spec.ports.map(p, int(p.port)).isSorted() && object.spec.ports.map(p, int(p.port)).max() < 9000", message: sort the ports}
  admits: [{kind: Service, spec: {ports: [{name: http, port: 80}, {name: tls, port: 443}]}}]
  refuses:
    - {kind: Service, spec: {ports: [{name: ssh, port: 22}, {name: http, port: 80}]}}
    - {kind: Service, spec: {ports: [{name: tls, port: 443}, {name: ssh, port: 22}]}}
short-lived:
  resources: [configmaps]
  spec:
    validations:
      - {expression: "timestamp(object.data.from) + duration(object.data.ttl) < timestamp('2030-01-02T00:00:00Z')", message: it lives too long}
  admits: [{kind: ConfigMap, data: {from: "2030-01-01T00:00:00Z", ttl: 1h30m}}]
  refuses: [{kind: ConfigMap, data: {from: "2030-01-01T00:00:00Z", ttl: 25h}}]
hosts-have-tls:
  resources: [networking.k8s.io/ingresses]
  spec:
    validations: [{expression: "object.spec.rules.all(r, object.spec.?tls.orValue([]).exists(t, r.host in t.hosts))", message: each host needs TLS}]
  admits: [{kind: Ingress, spec: {rules: [{host: a.example.com}], tls: [{hosts: [a.example.com]}]}}]
  refuses: [{kind: Ingress, spec: {rules: [{host: a.example.com}]}}]
budget-allows-a-drain:
  resources: [policy/poddisruptionbudgets]
  spec:
    validations: [{expression: "!has(object.spec.maxUnavailable) || !(string(object.spec.maxUnavailable) in ['0', '0%'])", message: allow one eviction}]
  admits: [{kind: PodDisruptionBudget, spec: {maxUnavailable: 1}}]
  refuses: [{kind: PodDisruptionBudget, spec: {maxUnavailable: 0}}, {kind: PodDisruptionBudget, spec: {maxUnavailable: 0%}}]
fallback-on-a-plain-value:
  resources: [configmaps]
  spec:
    validations: [{expression: "object.data.orValue({}).level == 'info'", message: log at info}]
  admits: [{kind: ConfigMap, data: {level: info}}]
  refuses: [{kind: ConfigMap, data: {level: debug}}, {kind: ConfigMap}]
