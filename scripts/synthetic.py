"""Made-up repositories to time and to profile on. The same size always gives the same text."""

import tarfile
from pathlib import Path

OBJECTS_PER_APP = 8
APPS = 10

APP = """\
apiVersion: v1
kind: ServiceAccount
metadata: {{name: {name}, namespace: shop}}
---
apiVersion: v1
kind: ConfigMap
metadata: {{name: {name}, namespace: shop}}
data:
  LOG_LEVEL: info
  settings.ini: |
    [server]
    port = 8080
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {name}
  namespace: shop
  labels:
    app: {name}
spec:
  selector:
    matchLabels:
      app: {name}
  strategy:
    rollingUpdate: {{maxSurge: 0, maxUnavailable: 1}}
  template:
    metadata:
      labels:
        app: {name}
        team: team-{team}
    spec:
      serviceAccountName: {name}
      nodeSelector:
        pool: pool-{pool}
{affinity}\
      containers:
        - name: server
          image: registry.example/{name}:1.4.2
          ports:
            - {{name: http, containerPort: 8080}}
          env:
            - name: LOG_LEVEL
              valueFrom:
                configMapKeyRef: {{name: {name}, key: LOG_LEVEL}}
            - name: TOKEN
              valueFrom:
                secretKeyRef: {{name: {name}-token, key: token}}
          readinessProbe:
            httpGet: {{path: /ready, port: http}}
          resources:
            requests: {{cpu: 100m, memory: 128Mi}}
            limits: {{memory: 256Mi}}
---
apiVersion: v1
kind: Service
metadata: {{name: {name}, namespace: shop}}
spec:
  selector: {{app: {name}}}
  ports:
    - {{name: http, port: 80, targetPort: http}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{name: {name}, namespace: shop}}
spec:
  scaleTargetRef: {{apiVersion: apps/v1, kind: Deployment, name: {name}}}
  minReplicas: 2
  maxReplicas: 6
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{name: {name}, namespace: shop}}
spec:
  maxUnavailable: 1
  selector: {{matchLabels: {{app: {name}}}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {{name: {name}, namespace: shop}}
spec:
  rules:
    - host: {name}.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {{service: {{name: {name}, port: {{name: http}}}}}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{name: {name}, namespace: shop}}
spec:
  podSelector: {{matchLabels: {{app: {name}}}}}
  ingress:
    - from: [{{podSelector: {{matchLabels: {{team: team-{team}}}}}}}]
      ports: [{{port: 8080}}]
"""

AFFINITY = """\
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {{matchLabels: {{app: {name}}}}}
"""

NODE = """\
apiVersion: v1
kind: Node
metadata:
  name: node-{number}
  labels:
    kubernetes.io/hostname: node-{number}
    topology.kubernetes.io/zone: zone-{zone}
    pool: pool-{pool}
status:
  allocatable: {{cpu: "16", memory: 64Gi, pods: "110"}}
"""

BASE = """\
resources: [app.yaml]
labels: [{{pairs: {{app.kubernetes.io/name: {name}}}}}]
configMapGenerator:
  - {{name: settings, namespace: shop, literals: [REGION=none, TIMEOUT=30s]}}
"""

SHARED = {
    "bases/common/kustomization.yaml": "resources: [limits.yaml, role.yaml]\n",
    "bases/common/limits.yaml": """\
apiVersion: v1
kind: LimitRange
metadata: {name: defaults}
spec:
  limits:
    - type: Container
      defaultRequest: {cpu: 50m, memory: 64Mi}
""",
    "bases/common/role.yaml": """\
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader}
rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [get, list]}
""",
    "components/hardened/kustomization.yaml": """\
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: add, path: /spec/template/spec/securityContext, value: {runAsNonRoot: true}}
""",
    "components/scraped/kustomization.yaml": """\
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
commonAnnotations: {prometheus.io/scrape: "true"}
""",
}

OVERLAY = {
    "kustomization.yaml": """\
namespace: shop-{number}
resources: [../../bases/common, ../../bases/{app}]
components: [../../components/hardened, ../../components/scraped]
images: [{{name: registry.example/{app}, newTag: 1.5.{number}}}]
configMapGenerator:
  - {{name: settings, namespace: shop, behavior: merge, literals: [REGION=region-{number}]}}
secretGenerator:
  - {{name: {app}-token, namespace: shop, literals: [token=made-up-{number}]}}
patches:
  - path: deployment.yaml
  - target: {{kind: Ingress, name: {app}}}
    patch: |
      - {{op: replace, path: /spec/rules/0/host, value: shop-{number}.example.com}}
""",
    "deployment.yaml": """\
apiVersion: apps/v1
kind: Deployment
metadata: {{name: {app}, namespace: shop}}
spec:
  template:
    spec:
      containers:
        - name: server
          envFrom: [{{configMapRef: {{name: settings}}}}]
          resources: {{limits: {{memory: 512Mi}}}}
""",
}


RELEASE = """\
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {{name: charts, namespace: app-{number}}}
spec: {{interval: 1h, url: "https://charts.example.com"}}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {{name: app-{number}, namespace: app-{number}}}
spec:
  interval: 1h
  chart:
    spec: {{chart: app-{chart}, version: 1.0.0, sourceRef: {{kind: HelmRepository, name: charts}}}}
  values:
    tag: 2.0.{number}
"""

DEFINITION = """\
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shelves.shop-{number}.example
spec:
  group: shop-{number}.example
  names: {{kind: Shelf, plural: shelves}}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
{schema}"""


def app(number: int) -> str:
    name = f"app-{number}"
    affinity = AFFINITY.format(name=name) if number % 4 == 0 else ""
    return APP.format(name=name, team=number % 50, pool=number % 5, affinity=affinity)


def stream(objects: int) -> str:
    """One bundle in one namespace, with no findings."""
    return "---\n".join(app(number) for number in range(objects // OBJECTS_PER_APP))


def nodes(count: int) -> str:
    return "---\n".join(NODE.format(number=n, zone=n % 3, pool=n % 5) for n in range(count))


def findings(count: int) -> str:
    """About 500 bytes for each finding."""
    padding = "".join(f"  setting-{line}: a value that is here to take up some room\n" for line in range(8))
    one = "apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: flags-{0}}}\ndata:\n  debug: no\n" + padding
    return "---\n".join(one.format(number) for number in range(count))


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def folders(top: Path, objects: int) -> Path:
    """A folder of plain manifests for each application."""
    for number in range(max(1, objects // OBJECTS_PER_APP)):
        write(top / f"app-{number}" / "app.yaml", app(number))
    return top


def roots(top: Path, count: int) -> Path:
    """Overlays of one base that they all share and one of ten applications, with two components."""
    for path, text in SHARED.items():
        write(top / path, text)
    for number in range(APPS):
        write(top / f"bases/app-{number}/app.yaml", app(number))
        write(top / f"bases/app-{number}/kustomization.yaml", BASE.format(name=f"app-{number}"))
    for number in range(count):
        for path, text in OVERLAY.items():
            write(top / f"roots/shop-{number}/{path}", text.format(number=number, app=f"app-{number % APPS}"))
    return top


def charts(top: Path, count: int) -> Path:
    for number in range(count):
        write(top / f"app-{number}/Chart.yaml", f"apiVersion: v2\nname: app-{number}\nversion: 1.0.0\n")
        write(top / f"app-{number}/values.yaml", "tag: 1.4.2\n")
        write(top / f"app-{number}/templates/app.yaml", app(number).replace("1.4.2", "{{ .Values.tag }}"))
    return top


def releases(top: Path, count: int) -> Path:
    """HelmReleases of ten charts in `repository`, and those charts, packed, in `mirror`."""
    for number in range(10):
        chart = top / f"charts/app-{number}"
        write(chart / "Chart.yaml", f"apiVersion: v2\nname: app-{number}\nversion: 1.0.0\n")
        write(chart / "values.yaml", "tag: 1.4.2\n")
        text = app(0).replace("1.4.2", "{{ .Values.tag }}").replace("app-0", "{{ .Release.Name }}")
        write(chart / "templates/app.yaml", text)
        (top / "mirror").mkdir(exist_ok=True)
        with tarfile.open(top / f"mirror/app-{number}-1.0.0.tgz", "w:gz") as archive:
            archive.add(chart, arcname=chart.name)
    for number in range(count):
        write(top / f"repository/app-{number}.yaml", RELEASE.format(number=number, chart=number % 10))
    return top


def policies() -> str:
    """Fifty, of ten sorts: 45 about pods and 5 about every object. Few objects break each."""
    containers = "(object.spec.containers + object.spec.?initContainers.orValue([]))"
    on_pods = [
        f"{containers}.all(c, !c.image.startsWith('registry-NUMBER.example/'))",
        f"size({containers}.map(c, c.image).filter(it, it.matches(':v?NUMBER[.]0$'))) == 0",
        f"{containers}.all(c, c.?securityContext.?runAsUser.orValue(-1) != NUMBER * 1000)",
        f"{containers}.all(c, c.?env.orValue([]).all(it, !it.name.lowerAscii().contains('keyNUMBER')))",
        f"{containers}.all(c, c.?ports.orValue([]).all(it, it.containerPort != 20 + NUMBER))",
        "!object.spec.?volumes.orValue([]).exists(it, has(it.hostPath) && size(it.name) == NUMBER)",
    ]
    patterns = [
        '{spec: {containers: [{image: "!*:NUMBER"}]}}',
        '{spec: {containers: [{"=(resources)": {"=(limits)": {"=(memory)": "<=NUMBER6Gi"}}}]}}',
        '{spec: {"=(hostPID)": false, containers: [{"(name)": "agent-NUMBER", "X(args)": "null"}]}}',
    ]
    rule = "{{apiGroups: [{}], apiVersions: [{}], operations: [CREATE, UPDATE], resources: [{}]}}"
    pods, anything = rule.format('""', "v1", "pods"), rule.format('"*"', '"*"', '"*"')
    of_server = "admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy"
    of_kyverno = "policies.kyverno.io/v1", "ValidatingPolicy"
    cel = 'matchConstraints: {{resourceRules: [{}]}}, validations: [{{expression: "{}"}}]'
    match = "match: {any: [{resources: {kinds: [Pod]}}]}"
    specs = [(of_server if at % 2 else of_kyverno, cel.format(pods, it)) for at, it in enumerate(on_pods)]
    specs.append((of_server, cel.format(anything, "!('team-NUMBER' in object.metadata.?labels.orValue({}))")))
    for pattern in patterns:
        rules = f"rules: [{{name: only, {match}, validate: {{failureAction: Enforce, pattern: {pattern}}}}}]"
        specs.append((("kyverno.io/v1", "ClusterPolicy"), rules))
    return "".join(
        f"---\napiVersion: {version}\nkind: {kind}\nmetadata: {{name: sort-{sort}-{number}}}\n"
        f"spec: {{{spec.replace('NUMBER', str(number))}}}\n"
        for sort, ((version, kind), spec) in enumerate(specs)
        for number in range(1, 6)
    )


def definition(number: int) -> str:
    """A CRD of about 90 kB, most of it descriptions, as those of real operators are."""

    def schema(depth: int, indent: str) -> str:
        sentence = "It says how the shelf is stocked, and what happens once it runs out."
        text = f"{indent}description: |-\n" + f"{indent}  {sentence}\n" * (depth % 3 + 1)
        if depth == 0:
            return f"{text}{indent}type: string\n"
        fields = ["name", "selector", "stockLevel", "topologyKey"]
        below = "".join(f"{indent}  {name}:\n{schema(depth - 1, indent + '    ')}" for name in fields)
        return f"{text}{indent}properties:\n{below}{indent}required:\n{indent}- name\n{indent}type: object\n"

    return DEFINITION.format(number=number, schema=schema(4, " " * 12))
