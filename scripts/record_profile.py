#!/usr/bin/env python3
"""Records where kubehazard spends its time, for `RUSTFLAGS=-Cprofile-use=FILE` to optimise a release by."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

import synthetic

PROJECT = Path(__file__).resolve().parents[1]


def build(target: str, raw_profiles: Path) -> Path:
    """A binary that writes its counts to `raw_profiles` each time that it ends."""
    folder = PROJECT / "target/instrumented"
    settings = {"RUSTFLAGS": f"-Cprofile-generate={raw_profiles}", "CARGO_TARGET_DIR": str(folder)}
    command = ["cargo", "build", "--release", "--locked", "--target", target]
    subprocess.run(command, cwd=PROJECT, env=os.environ | settings, check=True)
    return folder / target / "release/kubehazard"


def exercise(binary: Path, scratch: Path) -> None:
    """Checks the project's own cases, which reach every rule, and generated input of the usual kinds."""
    synthetic.folders(scratch / "plain", 2000)
    for number in range(40):
        synthetic.write(scratch / f"plain/definitions-{number}/shelf.yaml", synthetic.definition(number))
    synthetic.roots(scratch / "roots", 100)
    synthetic.write(scratch / "policies.yaml", synthetic.policies())
    runs = [
        (scratch, ["plain"]),
        (scratch, ["roots"]),
        (scratch, ["roots/bases", "--policy", "policies.yaml"]),
        (PROJECT, ["testdata", "--config", str(synthetic.write(scratch / "config.yaml", "{}"))]),
        (PROJECT, ["examples"]),
    ]
    for folder, arguments in runs:
        # Threads would race for the counters. Some cases are broken on purpose, so any result will do.
        subprocess.run(
            [binary, "check", "--no-cache", *arguments],
            cwd=folder,
            env=os.environ | {"RAYON_NUM_THREADS": "1"},
            stdout=subprocess.DEVNULL,
            check=False,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="a Rust target whose binaries run on this machine")
    parser.add_argument("output", type=Path, help="where to write the profile")
    parser.add_argument("--profdata", default="llvm-profdata", help="it must be of the same LLVM as rustc")
    arguments = parser.parse_args()
    raw_profiles = PROJECT / "target/instrumented/profiles"
    binary = build(arguments.target, raw_profiles)
    for earlier in raw_profiles.glob("*.profraw"):
        earlier.unlink()
    with tempfile.TemporaryDirectory() as scratch:
        exercise(binary, Path(scratch))
    subprocess.run([arguments.profdata, "merge", "--output", arguments.output, raw_profiles], check=True)


if __name__ == "__main__":
    main()
