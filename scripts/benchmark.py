#!/usr/bin/env python3
"""Times kubehazard, beside the peers that are on PATH, and prints Markdown tables."""

import argparse
import itertools
import json
import os
import re
import resource
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import editor
import shapes
import synthetic

FORMATS = ["pretty", "short", "json", "sarif", "github", "gitlab", "junit", "markdown"]
RULE_SETS = {"default": "", "all": "--select all"}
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

    def compare(self, heading: str, commands: dict[str, str], runs: int = 0) -> None:
        """Prints a table of medians. The commands take turns, so that a slow minute hits them all."""
        print(f"\n| {heading} | Wall, ms | CPU, ms | Memory, MiB |\n|---|---|---|---|")
        rounds = [[self.time(command) for command in commands.values()] for _ in range(runs or self.runs)]
        for title, timings in zip(commands, zip(*rounds)):
            wall, cpu, memory = (statistics.median(column) for column in zip(*timings))
            print(f"| {title} | {wall * 1000:,.1f} | {cpu * 1000:,.1f} | {memory / 2**20:,.0f} |", flush=True)

    def time(self, command: str) -> tuple[float, float, float]:
        """Wall time, CPU time and memory. It must exit 0, so that a crash is never timed as a check."""
        results = self.scratch / "results.json"
        timer = ["hyperfine", "--style=none", "--runs=1", f"--export-json={results}", command]
        done = subprocess.run(timer, cwd=self.scratch, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(f"{command}\n{done.stderr}")
        result = json.loads(results.read_text())["results"][0]
        return result["median"], result["user"] + result["system"], result["memory_usage_byte"][0]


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
    commands = {
        "kubehazard": bench.check("plain"),
        "kubehazard, one thread": bench.check("plain", threads=1),
        "its parser alone, one thread": f"RAYON_NUM_THREADS=1 {bench.binary} parse plain",
    }
    # A peer fails when it has findings, so only its summary shows that it got to the end.
    if schemas and shutil.which("kubeconform"):
        location = shlex.quote(f"{schemas.resolve()}/{{{{.ResourceKind}}}}{{{{.KindSuffix}}}}.json")
        flags = f"-summary -ignore-missing-schemas -schema-location {location}"
        commands["kubeconform"] = f"kubeconform {flags} plain | grep '^Summary: .* Valid: [1-9]'"
    if shutil.which("conftest"):
        synthetic.write(bench.scratch / "rego/main.rego", FIVE_TRIVIAL_RULES)
        commands["conftest"] = "conftest test --policy rego plain | grep ' tests, '"
    size = sum(path.stat().st_size for path in files)
    bench.compare(f"{len(files):,} files, {size / 1e6:.1f} MB", commands)
    if shutil.which("trivy"):
        offline = "--skip-check-update --skip-version-check --disable-telemetry --cache-dir trivy"
        bench.compare("The same, once", {"trivy": f"trivy config {offline} plain"}, runs=1)


def policies(bench: Bench) -> None:
    synthetic.write(bench.scratch / "policies.yaml", synthetic.policies())
    commands = {"no policy": bench.check("plain"), "50 policies": bench.check("plain --policy policies.yaml")}
    bench.compare("The same files", commands)


def small(bench: Bench) -> None:
    synthetic.write(bench.scratch / "small.yaml", synthetic.app(0))
    synthetic.write(bench.scratch / "deployment.yaml", synthetic.app(0).split("---\n")[2])
    commands = {"a Deployment": bench.check("deployment.yaml"), "8 objects": bench.check("small.yaml")}
    bench.compare("One small file", commands, runs=50)


def scale(bench: Bench) -> None:
    commands = {}
    for objects, count in [(10_000, 500), (100_000, 5_000)]:
        stream = synthetic.write(bench.scratch / f"objects-{objects}.yaml", synthetic.stream(objects))
        nodes = synthetic.write(bench.scratch / f"nodes-{count}.yaml", synthetic.nodes(count))
        arguments, title = f"- --facts {nodes.name} < {stream.name}", f"{objects:,} objects, {count:,} nodes"
        commands[title] = bench.check(arguments)
        commands[f"{title}, one thread"] = bench.check(arguments, threads=1)
    bench.compare("One bundle, from standard input", commands)


def findings(bench: Bench) -> None:
    commands = {}
    for count in [1_000, 10_000]:
        file = synthetic.write(bench.scratch / f"findings-{count}.yaml", synthetic.findings(count))
        for name in FORMATS:
            title = f"{count:,} in {file.stat().st_size / 1e6:.1f} MB, {name}"
            commands[title] = bench.check(f"{file.name} --format {name}")
    bench.compare("Findings in one file", commands, runs=3)


def kustomize(bench: Bench) -> None:
    if not shutil.which("kustomize"):
        sys.exit("this part needs kustomize on PATH, to compare with")
    top = synthetic.roots(bench.scratch / "roots-300", 300)
    synthetic.roots(bench.scratch / "roots-3000", 3000)
    commit_all(top)
    shared = top / "bases/common/limits.yaml"
    synthetic.write(shared, shared.read_text().replace("50m", "60m"))
    subprocess.run(["git", "add", "."], cwd=top, check=True)
    # With --strict, a root that isn't built ends the benchmark.
    whole = bench.check(". --no-cache --strict")
    commands = {
        "kustomize build, 300": f"cd roots-300 && {for_each('roots/*', 'kustomize build')}",
        "kubehazard, 300": f"cd roots-300 && {whole}",
        "the hook, after a change to the base of all 300": (
            f"cd roots-300 && {bench.check('--tracked --base auto --no-cache --strict')}"
        ),
        "kubehazard, 3,000": f"cd roots-3000 && {whole}",
    }
    bench.compare("Kustomize roots", commands)


def server(bench: Bench) -> None:
    top = synthetic.roots(bench.scratch / "edited-300", 300)
    commit_all(top)
    shared = top / "bases/common/limits.yaml"
    synthetic.write(shared, shared.read_text().replace("50m", "60m"))
    subprocess.run(["git", "add", "."], cwd=top, check=True)
    hook = f"cd edited-300 && {bench.check('--tracked --base auto --no-cache')}"
    bench.compare("A change to the base of 300 roots", {"the hook": hook})
    editor.type_into(bench.binary, top, shared, "60m", 1000)


def helm(bench: Bench) -> None:
    if not shutil.which("helm"):
        sys.exit("this part needs helm on PATH")
    synthetic.charts(bench.scratch / "charts", 30)
    commands = {
        "helm template": for_each("charts/*", "helm template"),
        "kubehazard": bench.check("charts --no-cache --strict"),
        "kubehazard, from the cache": bench.check("charts --strict"),
    }
    bench.compare("30 charts", commands)


def releases(bench: Bench) -> None:
    real_helm = shutil.which("helm") or sys.exit("this part needs helm on PATH")
    top = synthetic.releases(bench.scratch / "releases", 100) / "repository"
    commit_all(top)

    def run(command: str) -> None:
        subprocess.run(command, shell=True, cwd=top, check=True, capture_output=True)

    run(f"{bench.binary} fetch --mirror https://charts.example.com=../mirror")
    run(bench.check("--strict"))
    template = "helm template app-$0 releases/mirror/app-$(($0 % 10))-1.0.0.tgz --set tag=2.0.$0"
    commands = {
        "helm template": f"seq 0 99 | xargs -n 1 -P {os.cpu_count()} sh -c '{template}'",
        "kubehazard, from the cache": f"cd {top} && {bench.check('--strict')}",
    }
    bench.compare("100 releases of outside charts", commands)

    # The cache tells programs apart by their paths, so this one fills it first.
    log = bench.scratch / "helm.log"
    logging = f'#!/bin/sh\necho "$@" >>{log}\nexec {real_helm} "$@"\n'
    synthetic.write(bench.scratch / "logging/helm", logging).chmod(0o755)
    with_log = f"PATH={bench.scratch}/logging:$PATH"
    run(f"{with_log} {bench.check('--strict')}")
    log.unlink()
    run("sed -i.old s/2.0.7/2.1.0/ app-7.yaml && git add app-7.yaml")
    run(f"{with_log} {bench.check('--tracked --base auto --strict')}")
    renders = [line.split()[-2] for line in log.read_text().splitlines() if line.startswith("template")]
    print(f"\nAfter a change to the values of app-7, the hook renders: {', '.join(renders)}")


def commit_all(top: Path) -> None:
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com"]
    for arguments in [["init"], ["add", "."], [*identity, "commit", "--message=start"]]:
        subprocess.run(["git", *arguments], cwd=top, check=True, capture_output=True)


def for_each(pattern: str, command: str) -> str:
    return f"ls -d {pattern} | xargs -n 1 -P {os.cpu_count()} {command}"


def cpu_and_output(bench: Bench, arguments: str) -> tuple[float, int]:
    """The CPU time of one check on one thread, and the size of its report."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = bench.check(arguments, threads=1)
    done = subprocess.run(command, shell=True, cwd=bench.scratch, capture_output=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 0:
        sys.exit(f"{command}\n{done.stderr.decode()}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, len(done.stdout)


def growth(bench: Bench, names: list[str], sizes: list[int], formats: list[str]) -> None:
    """How much more the larger size of each shape costs than the smaller."""
    columns = ["Shape", "Rules", "Format", *(f"CPU at {size:,}, ms" for size in sizes), "CPU", "Output"]
    print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for name in names:
        folders = [f"{name}-{size}" for size in sizes]
        for folder, size in zip(folders, sizes):
            for path, text in shapes.SHAPES[name](size).items():
                synthetic.write(bench.scratch / folder / path, text)
        for (rules, flags), form in itertools.product(RULE_SETS.items(), formats):
            checks = [f"{folder} {flags} --format {form}" for folder in folders]
            rounds = [[cpu_and_output(bench, check) for check in checks] for _ in range(bench.runs)]
            (small_cpu, small_output), (large_cpu, large_output) = map(statistics.median_low, zip(*rounds))
            times = f"{small_cpu * 1000:,.0f} | {large_cpu * 1000:,.0f}"
            growth_of_output = f"{large_output / small_output:.1f} times" if small_output else "None"
            ratios = f"{large_cpu / small_cpu:.1f} times | {growth_of_output}"
            print(f"| {name} | {rules} | {form} | {times} | {ratios} |", flush=True)


PARTS: dict[str, Callable[[Bench], None]] = {
    "small": small,
    "scale": scale,
    "findings": findings,
    "kustomize": kustomize,
    "server": server,
    "helm": helm,
    "releases": releases,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="compare with the peers on its plain manifests")
    parser.add_argument("--objects", type=int, default=2000, help="with no folder, generate this many")
    parts = ["peers", "policies", *PARTS, "growth"]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--schemas", type=Path, help="kubeconform's schemas; without them it is left out")
    parser.add_argument(
        "--binary", type=Path, default=Path(__file__).parents[1] / "target/release/kubehazard"
    )
    parser.add_argument("--runs", type=int, default=9)
    group = parser.add_argument_group("growth")
    group.add_argument("--shapes", nargs="+", choices=list(shapes.SHAPES), default=list(shapes.SHAPES))
    group.add_argument("--sizes", nargs=2, type=int, default=[200, 2000], metavar=("SMALL", "LARGE"))
    group.add_argument("--formats", nargs="+", choices=FORMATS, default=["pretty"])
    arguments = parser.parse_args()
    if not arguments.binary.is_file():
        sys.exit("needs the binary of cargo build --release, or --binary")
    if arguments.only != ["growth"] and not shutil.which("hyperfine"):
        sys.exit("every part but growth needs hyperfine on PATH")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KUBEHAZARD_CACHE_DIR"] = str(Path(scratch) / "cache")
        bench = Bench(shlex.quote(str(arguments.binary.resolve())), Path(scratch), arguments.runs)
        if {"peers", "policies"} & set(arguments.only):
            if arguments.folder:
                copy_plain_manifests(arguments.folder, bench.scratch / "plain")
            else:
                synthetic.folders(bench.scratch / "plain", arguments.objects)
        if "peers" in arguments.only:
            peers(bench, arguments.schemas)
        if "policies" in arguments.only:
            policies(bench)
        for name, part in PARTS.items():
            if name in arguments.only:
                part(bench)
        if "growth" in arguments.only:
            growth(bench, arguments.shapes, arguments.sizes, arguments.formats)


if __name__ == "__main__":
    main()
