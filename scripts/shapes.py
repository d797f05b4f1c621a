"""Inputs in which N objects share something, so that a careless rule does N times N work.

A shape takes N, and gives the text of each file by its path.
"""

import json
from collections.abc import Callable, Iterable
from typing import Any

Manifest = dict[str, Any]
Files = dict[str, str]

TEAM = {"team": "shop"}
APP_FILE = "apps/app-{}/app.yaml"
RBAC = "rbac.authorization.k8s.io"


def manifest(api_version: str, kind: str, name: str, **fields: object) -> Manifest:
    metadata = {"name": name, "namespace": "shop"}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def cluster_wide(api_version: str, kind: str, name: str, **fields: object) -> Manifest:
    return {**manifest(api_version, kind, name, **fields), "metadata": {"name": name}}


def own(number: int) -> dict[str, str]:
    return {"app": f"app-{number}"}


def deployment(
    number: int, labels: dict[str, str] | None = None, pod: Manifest | None = None, **container: object
) -> Manifest:
    labels = labels or {**own(number), **TEAM}
    ports = [{"name": "http", "containerPort": 8080}]
    server = {"name": "server", "image": f"registry.example/app-{number}:1.4.2", "ports": ports, **container}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [server], **(pod or {})}}
    spec = {"replicas": 2, "selector": {"matchLabels": labels}, "template": template}
    return manifest("apps/v1", "Deployment", f"app-{number}", spec=spec)


def service(number: int, selector: dict[str, str], target: str | int = "http") -> Manifest:
    ports = [{"name": "http", "port": 80, "targetPort": target}]
    result = manifest("v1", "Service", f"app-{number}", spec={"selector": selector, "ports": ports})
    result["metadata"]["labels"] = selector
    return result


def budget(number: int, selector: dict[str, str], most: int = 1) -> Manifest:
    spec = {"maxUnavailable": most, "selector": {"matchLabels": selector}}
    return manifest("policy/v1", "PodDisruptionBudget", f"app-{number}", spec=spec)


def policy(number: int, selector: dict[str, str], port: int) -> Manifest:
    """It allows one port in and out, and no DNS."""
    ports = [{"port": port}]
    peers: list[Manifest] = [{"podSelector": {}}]
    rules = {"ingress": [{"from": peers, "ports": ports}], "egress": [{"to": peers, "ports": ports}]}
    spec = {"podSelector": {"matchLabels": selector} if selector else {}, **rules}
    return manifest("networking.k8s.io/v1", "NetworkPolicy", f"app-{number}", spec=spec)


def autoscaler(number: int, target: int) -> Manifest:
    reference = {"apiVersion": "apps/v1", "kind": "Deployment", "name": f"app-{target}"}
    spec = {"scaleTargetRef": reference, "minReplicas": 2, "maxReplicas": 6}
    return manifest("autoscaling/v2", "HorizontalPodAutoscaler", f"app-{number}", spec=spec)


def monitors(number: int, selector: dict[str, str], port: str = "http") -> list[Manifest]:
    api, common = "monitoring.coreos.com/v1", {"selector": {"matchLabels": selector}}
    kinds = {"ServiceMonitor": "endpoints", "PodMonitor": "podMetricsEndpoints"}
    specs = {kind: {**common, key: [{"port": port}]} for kind, key in kinds.items()}
    return [manifest(api, kind, f"app-{number}", spec=spec) for kind, spec in specs.items()]


def ingress(number: int, target: int) -> Manifest:
    backend = {"service": {"name": f"app-{target}", "port": {"name": "http"}}}
    paths = [{"path": "/", "pathType": "Prefix", "backend": backend}]
    spec = {"rules": [{"host": "shop.example.com", "http": {"paths": paths}}]}
    return manifest("networking.k8s.io/v1", "Ingress", f"app-{number}", spec=spec)


def binding(number: int) -> Manifest:
    role = {"apiGroup": RBAC, "kind": "Role", "name": "reader"}
    subjects = [{"kind": "ServiceAccount", "name": "shop", "namespace": "shop"}]
    return manifest(f"{RBAC}/v1", "RoleBinding", f"app-{number}", roleRef=role, subjects=subjects)


def claim(name: str) -> Manifest:
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    return manifest("v1", "PersistentVolumeClaim", name, spec=spec)


def mounting(number: int, source: Manifest, **mount: str) -> Manifest:
    mounts = [{"name": "data", "mountPath": "/data", **mount}]
    return deployment(number, pod={"volumes": [{"name": "data", **source}]}, volumeMounts=mounts)


def reading(number: int, key: str) -> Manifest:
    variable = {"name": "SETTING", "valueFrom": {"configMapKeyRef": {"name": "settings", "key": key}}}
    return deployment(number, env=[variable])


def settings(keys: int) -> Manifest:
    return manifest("v1", "ConfigMap", "settings", data={f"setting-{n}": "on" for n in range(keys)})


def namespace_setup() -> list[Manifest]:
    limits = [{"type": "Container", "default": {"cpu": "1"}}]
    rules = [{"apiGroups": [""], "resources": ["pods"], "verbs": ["get"]}]
    return [
        cluster_wide("v1", "Namespace", "shop"),
        manifest("v1", "ServiceAccount", "shop"),
        manifest("v1", "LimitRange", "shop", spec={"limits": limits}),
        manifest("v1", "ResourceQuota", "shop", spec={"hard": {"requests.cpu": "100"}}),
        manifest(f"{RBAC}/v1", "Role", "reader", rules=rules),
    ]


def application() -> list[Manifest]:
    parts = [reading(0, "setting-0"), settings(1), service(0, own(0)), budget(0, own(0)), autoscaler(0, 0)]
    return [*parts, policy(0, own(0), 80), ingress(0, 0), binding(0), *monitors(0, own(0))]


def block(value: object) -> list[str]:
    """The lines of `value` as block YAML, which people write and the quick reader takes."""
    if isinstance(value, list) and value:
        return [("  " if at else "- ") + line for item in value for at, line in enumerate(block(item))]
    if not isinstance(value, dict) or not value:
        return [json.dumps(value)]
    lines = []
    for key, child in value.items():
        if isinstance(child, dict | list) and child:
            lines += [f"{key}:", *(f"  {line}" for line in block(child))]
        else:
            lines.append(f"{key}: {json.dumps(child)}")
    return lines


def text(manifests: Iterable[Manifest]) -> str:
    return "".join(f"{line}\n" for one in manifests for line in ["---", *block(one)])


def one_file(count: int, each: Callable[[int], list[Manifest]], *shared: Manifest) -> Files:
    return {"all.yaml": text([*shared, *(one for number in range(count) for one in each(number))])}


def many_files(count: int, each: Callable[[int], list[Manifest]], path: str = "app-{}.yaml") -> Files:
    return {path.format(number): text(each(number)) for number in range(count)}


def flux_deployers(count: int) -> Files:
    """Each has variables, a dependency and a folder of its own."""

    def kustomization(number: int) -> Manifest:
        variables = {"substituteFrom": [{"kind": "ConfigMap", "name": "settings"}]}
        spec = {
            "path": f"./apps/app-{number}",
            "sourceRef": {"kind": "GitRepository", "name": "flux-system"},
            "dependsOn": [{"name": f"app-{number // 2}"}] if number else [],
            "targetNamespace": "shop",
            "postBuild": variables,
        }
        return manifest("kustomize.toolkit.fluxcd.io/v1", "Kustomization", f"app-{number}", spec=spec)

    shared = manifest("v1", "ConfigMap", "settings", data={"TAG": "1.4.2"})
    apps = many_files(count, lambda n: [deployment(n, image="registry.example/app:${TAG}")], APP_FILE)
    return {**apps, "cluster/all.yaml": text([shared, *map(kustomization, range(count))])}


def application_set(count: int) -> Files:
    """A git generator finds each folder, and a project allows them all."""
    url, server = "https://git.example/shop/ops.git", "https://kubernetes.default.svc"
    destination = {"server": server, "namespace": "shop"}
    application = {
        "project": "shop",
        "source": {"repoURL": url, "path": "{{ .path.path }}"},
        "destination": destination,
        "syncPolicy": {"automated": {}},
    }
    spec = {
        "goTemplate": True,
        "generators": [{"git": {"repoURL": url, "directories": [{"path": "apps/*"}]}}],
        "template": {"metadata": {"name": "{{ .path.basename | lower }}"}, "spec": application},
    }
    allowed = {"sourceRepos": [url], "destinations": [destination]}
    objects = [
        manifest("argoproj.io/v1alpha1", "ApplicationSet", "shop", spec=spec),
        manifest("argoproj.io/v1alpha1", "AppProject", "shop", spec=allowed),
    ]
    return {**many_files(count, lambda n: [deployment(n)], APP_FILE), "argocd/all.yaml": text(objects)}


def with_missing_key(number: int) -> list[Manifest]:
    """The key is near one that exists, far from all, or in between."""
    return [reading(number, (f"seting-{number}", f"absent-{number}", f"set-{number}-tings")[number % 3])]


def with_variable(number: int) -> list[Manifest]:
    labels = {"app": f"app-{number}-${{ENV}}"}
    return [deployment(number, labels), service(number, labels)]


def with_variable_and_more(number: int) -> list[Manifest]:
    labels = {"app": f"app-{number}-${{ENV}}"}
    parts = [deployment(number, labels), service(number, labels, "web"), budget(number, labels)]
    return [*parts, policy(number, labels, 80), *monitors(number, labels, "web")]


def with_own_port(number: int) -> list[Manifest]:
    ports = [{"name": f"port-{number}", "containerPort": 1000 + number}]
    workload = deployment(number, ports=ports, image="registry.example/shop:1.4.2")
    return [workload, service(number, TEAM, f"port-{number}" if number % 2 else 1000 + number)]


def tenant(number: int) -> list[Manifest]:
    """Every other namespace lacks the ConfigMap that its Deployment reads."""
    parts = [it for it in [*namespace_setup(), *application()] if number % 2 or it["kind"] != "ConfigMap"]
    manifests: list[Manifest] = json.loads(json.dumps(parts).replace('"shop"', f'"shop-{number}"'))
    return manifests


def repelling(number: int) -> list[Manifest]:
    term = {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": TEAM}}
    affinity = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    spread = {**term, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
    spread["labelSelector"] = {"matchLabels": {**TEAM, "app": "gone"}}
    return [deployment(number, pod={"affinity": affinity, "topologySpreadConstraints": [spread]})]


def importing_secret(count: int) -> Files:
    secret = manifest("v1", "Secret", "shop", stringData={f"KEY_{n}": "value\n" for n in range(count)})
    return one_file(count, lambda n: [deployment(n, envFrom=[{"secretRef": {"name": "shop"}}])], secret)


def claiming(number: int) -> list[Manifest]:
    source = {"persistentVolumeClaim": {"claimName": f"app-{number}"}}
    spec = {"capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"], "hostPath": {"path": "/data"}}
    volume = cluster_wide("v1", "PersistentVolume", f"app-{number}", spec=spec)
    return [mounting(number, source), claim(f"app-{number}"), volume]


def with_default_class(number: int) -> list[Manifest]:
    storage_class = cluster_wide("storage.k8s.io/v1", "StorageClass", "fast", provisioner="ebs.csi.aws.com")
    storage_class["metadata"]["annotations"] = {"storageclass.kubernetes.io/is-default-class": "true"}
    workload, named, volume = claiming(number)
    named["spec"]["volumeName"] = f"app-{number}"
    return [storage_class, workload, named, volume]


def webhook(number: int) -> list[Manifest]:
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
    hook = {
        "name": f"app-{number}.example.com",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "clientConfig": {"service": {"name": f"app-{number}", "namespace": "shop"}},
        "objectSelector": {"matchLabels": {"inject": f"app-{number}"}},
        "rules": [rule],
    }
    api, kind = "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration"
    configuration = cluster_wide(api, kind, f"app-{number}", webhooks=[hook])
    return [configuration, deployment(number), service(number, own(number), "web")]


def custom_resource(number: int) -> list[Manifest]:
    schema = {"openAPIV3Schema": {"type": "object"}}
    spec = {
        "group": "example.com",
        "scope": "Namespaced",
        "names": {"kind": f"Kind{number}", "plural": f"kind{number}s"},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
    }
    api, name = "apiextensions.k8s.io/v1", f"kind{number}s.example.com"
    definition = cluster_wide(api, "CustomResourceDefinition", name, spec=spec)
    return [definition, manifest("example.com/v1", f"Kind{number}", "shop")]


def with_ignores(count: int) -> Files:
    files = one_file(count, lambda n: [reading(n, "absent")], settings(2))
    comment = '"absent" # kubehazard: ignore[config-key-missing]'
    return {path: text.replace('"absent"', comment) for path, text in files.items()}


def list_with_dropped_fields(count: int) -> Files:
    items = [deployment(n, lifecycle={"stopSignal": "SIGUSR1"}) for n in range(count)]
    return {"all.yaml": text([{"apiVersion": "v1", "kind": "List", "items": items}])}


def variants(count: int, each: Callable[[int], list[Manifest]]) -> Files:
    """Each application has two files to choose from."""
    return many_files(count, lambda n: [deployment(n // 2), *each(n // 2)])


SHAPES: dict[str, Callable[[int], Files]] = {
    "policies": lambda count: one_file(
        count, lambda n: [deployment(n), service(n, own(n)), policy(n, {}, 80)]
    ),
    "budgets": lambda count: one_file(count, lambda n: [deployment(n), budget(n, TEAM, n % 2)]),
    "services": lambda count: one_file(
        count, lambda n: [deployment(n), service(n, TEAM, (8080, "http", "web")[n % 3])], policy(0, {}, 80)
    ),
    "missing-keys": lambda count: one_file(count, with_missing_key, settings(count)),
    "variables": lambda count: one_file(count, with_variable),
    "copies": lambda count: many_files(count, lambda _: [*namespace_setup(), *application()]),
    "copies-in-folders": lambda count: many_files(count, lambda _: application(), "app-{}/app.yaml"),
    "copies-in-one-file": lambda count: one_file(count, lambda _: application()),
    "repeated-setup": lambda count: many_files(
        count, lambda n: [*namespace_setup(), deployment(n), service(n, TEAM), budget(n, TEAM)]
    ),
    "budgets-in-files": lambda count: many_files(count, lambda n: [deployment(n), budget(n, TEAM)]),
    "namespaces": lambda count: one_file(count, tenant),
    "policy-ports": lambda count: one_file(
        count, lambda n: [deployment(n), service(n, own(n)), policy(n, {}, 80 + n)]
    ),
    "service-ports": lambda count: one_file(count, with_own_port),
    "variables-everywhere": lambda count: one_file(count, with_variable_and_more),
    "near-misses": lambda count: one_file(
        count, lambda n: [deployment(n, {["a", "b"][n % 2]: "x"}), service(n + count, {"a": "x", "b": "x"})]
    ),
    "monitors": lambda count: one_file(
        count, lambda n: [deployment(n), service(n, TEAM), *monitors(n, TEAM, ["http", "web"][n % 2])]
    ),
    "autoscalers": lambda count: one_file(count, lambda n: [deployment(n, TEAM), autoscaler(n, n // 2)]),
    "ingresses": lambda count: one_file(count, lambda n: [ingress(n, n), service(n, own(n))]),
    "bindings": lambda count: one_file(count, lambda n: [deployment(n), binding(n)], *namespace_setup()),
    "anti-affinity": lambda count: one_file(count, repelling),
    "claims": lambda count: one_file(count, claiming),
    "sub-paths": lambda count: one_file(
        count,
        lambda n: [mounting(n, {"configMap": {"name": "settings"}}, subPath=f"setting-{n * 2}")],
        settings(count),
    ),
    "imported-secret": importing_secret,
    "default-class": lambda count: many_files(count, with_default_class),
    "webhook-copies": lambda count: many_files(count, lambda _: webhook(0)),
    "custom-resources": lambda count: one_file(count, custom_resource, *webhook(0)),
    "ignores": with_ignores,
    "variant-budgets": lambda count: variants(count, lambda n: [budget(n, TEAM)]),
    "variant-services": lambda count: variants(count, lambda n: [service(n, TEAM, ("http", 8080)[n % 2])]),
    "variant-policies": lambda count: variants(count, lambda n: [service(n, own(n)), policy(n, own(n), 80)]),
    "variant-wide-policies": lambda count: variants(count, lambda n: [service(n, TEAM), policy(n, {}, 80)]),
    "flux-deployers": flux_deployers,
    "application-set": application_set,
    "dropped-in-a-list": list_with_dropped_fields,
}
