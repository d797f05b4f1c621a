#!/usr/bin/env python3
"""Times kubehazard with hyperfine, beside the peers that are on PATH, and prints Markdown tables."""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import synthetic

FORMATS = ["pretty", "short", "json", "sarif", "github", "gitlab", "junit", "markdown"]
# A few generated bundles would outweigh all the rest.
LARGEST_FILE = 1_500_000
TEMPLATE_ACTION = re.compile(rb"(^ *|: +|- +)\{\{", re.MULTILINE)
MANIFEST = re.compile(rb"^apiVersion: .*^kind: |^kind: .*^apiVersion: ", re.MULTILINE | re.DOTALL)

FIVE_TRIVIAL_RULES = """package main
containers := input.spec.template.spec.containers
deny contains "no limits" if { some c in containers; not c.resources.limits }
deny contains "latest tag" if { some c in containers; endswith(c.image, ":latest") }
deny contains "privileged" if { some c in containers; c.securityContext.privileged }
deny contains "host network" if input.spec.template.spec.hostNetwork
deny contains "no app label" if { input.kind == "Deployment"; not input.metadata.labels.app }
"""


@dataclass
class Bench:
    binary: str
    scratch: Path
    runs: int

    def check(self, arguments: str, threads: int = 0) -> str:
        return f"RAYON_NUM_THREADS={threads} {self.binary} check --fail-on never {arguments}"

    def time(self, title: str, command: str, runs: int = 0, may_fail: bool = False) -> None:
        """Prints one row. Our own runs must exit 0, so that a crash is never timed as a check."""
        results = self.scratch / "results.json"
        flags = ["--style=none", "--warmup=1", f"--runs={runs or self.runs}", f"--export-json={results}"]
        flags += ["--ignore-failure"] if may_fail else []
        done = subprocess.run(
            ["hyperfine", *flags, command], cwd=self.scratch, capture_output=True, text=True, check=False
        )
        if done.returncode != 0:
            sys.exit(f"{command}\n{done.stderr}")
        result = json.loads(results.read_text())["results"][0]
        cpu, memory = result["user"] + result["system"], max(result["memory_usage_byte"]) >> 20
        print(f"| {title} | {result['median'] * 1000:,.1f} | {cpu * 1000:,.1f} | {memory:,} |", flush=True)


def heading(title: str) -> None:
    print(f"\n| {title} | Wall, ms | CPU, ms | Memory, MiB |\n|---|---|---|---|")


def copy_plain_manifests(source: Path, target: Path) -> None:
    """Leaves out templates and kustomizations, which no peer would render."""
    for path in sorted(source.rglob("*.y*ml")):
        text = path.read_bytes() if path.is_file() and path.stat().st_size <= LARGEST_FILE else b""
        is_template = ("templates" in path.parts and b"{{" in text) or TEMPLATE_ACTION.search(text)
        if MANIFEST.search(text) and not is_template and not path.name.lower().startswith("kustomization"):
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(text)


def peers(bench: Bench, schemas: Path | None) -> None:
    files = [path for path in (bench.scratch / "plain").rglob("*") if path.is_file()]
    heading(f"{len(files):,} files, {sum(path.stat().st_size for path in files) / 1e6:.1f} MB")
    bench.time("kubehazard", bench.check("plain"))
    bench.time("kubehazard, one thread", bench.check("plain", threads=1))
    bench.time("its parser alone, one thread", f"RAYON_NUM_THREADS=1 {bench.binary} parse plain")
    synthetic.write(bench.scratch / "rego/main.rego", FIVE_TRIVIAL_RULES)
    offline = "--skip-check-update --skip-version-check --disable-telemetry --cache-dir trivy"
    commands = {"conftest": "conftest test --policy rego plain", "trivy": f"trivy config {offline} plain"}
    if schemas:
        location = shlex.quote(f"{schemas.resolve()}/{{{{.ResourceKind}}}}{{{{.KindSuffix}}}}.json")
        commands["kubeconform"] = f"kubeconform -ignore-missing-schemas -schema-location {location} plain"
    if shutil.which("conftest"):
        # It stops at the first file that it can't parse, which would be timed as a quick run.
        trial = subprocess.run(
            commands["conftest"].split(), cwd=bench.scratch, capture_output=True, check=False
        )
        if b" tests, " not in trial.stdout:
            sys.exit(f"conftest did not finish: {trial.stderr.decode()}")
    for peer, command in commands.items():
        if shutil.which(peer):
            bench.time(peer, command, runs=2, may_fail=True)


def small(bench: Bench) -> None:
    heading("One small file")
    synthetic.write(bench.scratch / "small.yaml", synthetic.app(0))
    synthetic.write(bench.scratch / "deployment.yaml", synthetic.app(0).split("---\n")[2])
    bench.time("a Deployment", bench.check("deployment.yaml"), runs=100)
    bench.time("an application of 8 objects", bench.check("small.yaml"), runs=100)


def scale(bench: Bench) -> None:
    heading("One bundle, from standard input")
    for objects, count in [(10_000, 500), (100_000, 5_000)]:
        synthetic.write(bench.scratch / "stream.yaml", synthetic.stream(objects))
        synthetic.write(bench.scratch / "nodes.yaml", synthetic.nodes(count))
        arguments, title = "- --facts nodes.yaml < stream.yaml", f"{objects:,} objects, {count:,} nodes"
        bench.time(title, bench.check(arguments), runs=3)
        bench.time(f"{title}, one thread", bench.check(arguments, threads=1), runs=2)


def findings(bench: Bench) -> None:
    heading("Findings in one file")
    for count in [1_000, 10_000]:
        size = synthetic.write(bench.scratch / "findings.yaml", synthetic.findings(count)).stat().st_size
        for name in FORMATS:
            title = f"{count:,} in {size / 1e6:.1f} MB, {name}"
            bench.time(title, bench.check(f"findings.yaml --format {name}"), runs=2)


def renderers(bench: Bench) -> None:
    if not (shutil.which("kustomize") and shutil.which("helm")):
        sys.exit("this part needs kustomize and helm on PATH")
    heading("300 Kustomize roots and 30 charts")
    top = synthetic.roots(bench.scratch / "repository", 300)
    each = f"xargs -n 1 -P {os.cpu_count()}"
    alone = f"ls -d roots/* | {each} kustomize build && ls -d charts/* | {each} helm template"
    bench.time("the renderers alone", f"cd repository && {alone}", runs=1)
    bench.time("kubehazard", f"cd repository && {bench.check('.')}", runs=1)
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com"]
    for arguments in [["init"], ["add", "."], [*identity, "commit", "--message=start"]]:
        subprocess.run(["git", *arguments], cwd=top, check=True, capture_output=True)
    synthetic.write(top / "roots/app-7/app.yaml", synthetic.app(7).replace("1.4.2", "1.4.3"))
    subprocess.run(["git", "add", "."], cwd=top, check=True)
    bench.time(
        "the hook, after a change to one root", f"cd repository && {bench.check('--tracked --base auto')}"
    )


PARTS: dict[str, Callable[[Bench], None]] = {
    "small": small,
    "scale": scale,
    "findings": findings,
    "renderers": renderers,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="compare with the peers on its plain manifests")
    parser.add_argument("--objects", type=int, default=2000, help="with no folder, generate this many")
    parser.add_argument("--only", nargs="+", choices=["peers", *PARTS], default=["peers", *PARTS])
    parser.add_argument("--schemas", type=Path, help="kubeconform's schemas; without them it is left out")
    parser.add_argument(
        "--binary", type=Path, default=Path(__file__).parents[1] / "target/release/kubehazard"
    )
    parser.add_argument("--runs", type=int, default=10)
    arguments = parser.parse_args()
    if not shutil.which("hyperfine") or not arguments.binary.is_file():
        sys.exit("needs hyperfine on PATH, and the binary of cargo build --release")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(shlex.quote(str(arguments.binary.resolve())), Path(scratch), arguments.runs)
        if "peers" in arguments.only:
            if arguments.folder:
                copy_plain_manifests(arguments.folder, bench.scratch / "plain")
            else:
                synthetic.folders(bench.scratch / "plain", arguments.objects)
            peers(bench, arguments.schemas)
        for name, part in PARTS.items():
            if name in arguments.only:
                part(bench)


if __name__ == "__main__":
    main()
