#!/usr/bin/env python3
"""Compares kubehazard's verdicts with the expected results of Kyverno's policy library.

Usage: kyverno_library.py BINARY CLONE, where CLONE is a checkout of github.com/kyverno/policies.
It needs PyYAML. docs/kyverno.md has the method and the figures.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]

KINDS = ("ValidatingPolicy", "NamespacedValidatingPolicy", "ClusterPolicy", "Policy")
# These gaps keep no policy from running.
OF_OTHER_RULES = ("needs-facts", "needs-previous", "no-schema", "not-followed", "external-chart")
# Every finding counts, whatever the policy's own action.
CONFIG = "rules: {policy: error}\n"


@dataclass
class Verdict:
    group: str
    case: str
    expected: str
    ours: str
    detail: str = ""


def documents(folder: Path, names: list[str]) -> list[Json]:
    texts = [(folder / name).read_text() for name in names if (folder / name).is_file()]
    return [it for text in texts for it in yaml.load_all(text, yaml.CSafeLoader) if isinstance(it, dict)]


def write(file: Path, objects: list[Json]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(yaml.dump_all(objects, Dumper=yaml.CSafeDumper))


def narrowed(policy: Json, result: Json) -> tuple[str, Json] | None:
    """The policy with only the rule that a result is about, and its group in the table."""
    if "rules" not in policy["spec"]:
        return "ValidatingPolicy", policy
    name = result.get("rule", "").removeprefix("autogen-").removeprefix("cronjob-")
    for rule in policy["spec"]["rules"]:
        if rule["name"] == name and "validate" in rule:
            forms = [
                form for form in ("cel", "pattern", "anyPattern", "podSecurity") if form in rule["validate"]
            ]
            group = f"ClusterPolicy, {forms[0] if forms else 'deny or foreach'}"
            return group, policy | {"spec": policy["spec"] | {"rules": [rule]}}
    return None


def facts(folder: Path, test: Json, values: Json) -> list[Json]:
    """What the test says of the cluster. The objects of its context are all that there are."""
    found = list(values.get("namespaces", []))
    for entry in values.get("namespaceSelector", []):
        found.append({"apiVersion": "v1", "kind": "Namespace", "metadata": entry})
    for context in documents(folder, [test.get("context", "")]):
        objects = context["spec"].get("resources", [])
        header = {
            "apiVersion": "kubehazard.io/v2",
            "kind": "Snapshot",
            "serverVersion": "1.34",
            "objects": [],
        }
        found += [header | {"complete": sorted({it["kind"] for it in objects})}, *objects]
    return found


def is_named(resource: Json, result: Json, name: str) -> bool:
    namespace, _, bare = name.rpartition("/")
    kind, metadata = str(result.get("kind", resource["kind"])).split("/")[-1], resource["metadata"]
    is_in = namespace in ("", metadata.get("namespace", "default"))
    return bool(resource["kind"] == kind and metadata.get("name") == bare and is_in)


def operation(values: Json, policy: str, name: str) -> str:
    entries = (
        it for own in values.get("policies", []) if own["name"] == policy for it in own.get("resources", [])
    )
    stated = [it.get("values", {}) for it in entries if it["name"] == name] + [values.get("globalValues", {})]
    return next((str(it["request.operation"]) for it in stated if "request.operation" in it), "CREATE")


def judge(
    binary: str, policy: list[Json], cluster: list[Json], subjects: list[tuple[Json, str]]
) -> list[tuple[str, str]]:
    """Our verdict on each subject, and its message. Each is checked alone, in a folder of its own."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(folder / "policy.yaml", policy)
        (folder / "config.yaml").write_text(CONFIG)
        flags = ["--policy", "policy.yaml", "--config", "config.yaml", "--namespace", "default"]
        for number, (subject, request) in enumerate(subjects):
            write(folder / f"new/{number}/object.yaml", [subject])
            if request == "UPDATE":
                write(folder / f"old/{number}/object.yaml", [subject])
        flags += ["--previous", "old"] if (folder / "old").exists() else []
        if cluster:
            write(folder / "facts.yaml", cluster)
            flags += ["--facts", "facts.yaml"]
        command = [
            binary,
            "check",
            "new",
            "--select",
            "admission-policy,invalid-policy",
            "--format",
            "json",
            *flags,
        ]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if not run.stdout:
        return [("none", run.stderr.strip())] * len(subjects)
    report = json.loads(run.stdout)
    return [
        read(report, f"new/{number}/object.yaml", request) for number, (_, request) in enumerate(subjects)
    ]


def read(report: Json, file: str, request: str) -> tuple[str, str]:
    found = [it["message"] for it in report["findings"] if it["file"] == file]
    # A result is about the object itself, where we also judge the pods that it would make.
    own = [message for message in found if "pod of" not in message.partition(" break")[0]]
    invalid = [it["message"] for it in report["findings"] if it["rule"] == "invalid-policy"]
    gaps = [it for it in report["unchecked"] if it["file"] in (file, "policy.yaml")]
    reasons = invalid + [it["reason"] for it in gaps if it["code"] not in OF_OTHER_RULES]
    if request not in ("CREATE", "UPDATE"):
        return "none", f"the request is {request}"
    return ("fail", own[0]) if own else ("none", reasons[0]) if reasons else ("pass", "")


def verdicts(binary: str, file: Path) -> Iterator[Verdict]:
    folder, test = file.parent, documents(file.parent, [file.name])[0]
    policies = {
        it["metadata"]["name"]: it for it in documents(folder, test["policies"]) if it.get("kind") in KINDS
    }
    resources = [it for it in documents(folder, test.get("resources", [])) if "metadata" in it]
    values = next(iter(documents(folder, [test.get("variables", "")])), test.get("values", {}))
    for result in test.get("results", []):
        name = result["policy"].rpartition("/")[2]
        if name not in policies or not (chosen := narrowed(policies[name], result)):
            continue
        named = [
            it for it in resources if any(is_named(it, result, own) for own in result.get("resources", []))
        ]
        subjects = [(it, operation(values, name, it["metadata"]["name"])) for it in named]
        policy = [chosen[1], *documents(folder, test.get("exceptions", []))]
        answers = judge(binary, policy, facts(folder, test, values), subjects) if subjects else []
        for subject, (ours, detail) in zip(named, answers, strict=True):
            expected = "fail" if result["result"] in ("fail", "error", "warn") else "pass"
            case = f"{folder.parent} {subject['kind']} {subject['metadata']['name']}"
            yield Verdict(chosen[0], case, expected, ours, detail)


def main() -> None:
    binary, clone = str(Path(sys.argv[1]).resolve()), Path(sys.argv[2])
    with ThreadPoolExecutor(2) as pool:
        each = pool.map(lambda file: list(verdicts(binary, file)), sorted(clone.rglob("kyverno-test.yaml")))
        found = [verdict for own in each for verdict in own]
    counts: Counter[tuple[str, str]] = Counter()
    for it in found:
        outcome = "no verdict" if it.ours == "none" else "agree" if it.ours == it.expected else "differ"
        counts[it.group, outcome] += 1
        if outcome != "agree":
            print(f"{outcome}: {it.case}: expected {it.expected}: {it.detail}")
    for group in sorted({it.group for it in found}):
        print(group, {outcome: counts[group, outcome] for outcome in ("agree", "differ", "no verdict")})
    sys.exit(any(outcome == "differ" and count for (_, outcome), count in counts.items()))


if __name__ == "__main__":
    main()
