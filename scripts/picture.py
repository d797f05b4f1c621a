#!/usr/bin/env python3
"""Redraws docs/diagnostic.svg, the README's picture, from what a kubehazard binary prints."""

import argparse
import re
import subprocess
import sys
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PICTURE = PROJECT / "docs/diagnostic.svg"
ARGUMENTS = ["check", "examples/node-selector-conflict"]

COLUMNS = 100
FONT_SIZE, CELL_WIDTH, CELL_HEIGHT, MARGIN = 13, 7.8, 15, 14
FONTS = "Menlo, 'DejaVu Sans Mono', Consolas, monospace"
BACKGROUND, FOREGROUND = "#161b22", "#e6edf3"
COLOURS = {31: "#ff7b72", 32: "#56d364", 33: "#e3b341", 34: "#79c0ff", 35: "#d2a8ff", 36: "#56d4dd"}


@dataclass(frozen=True)
class Style:
    colour: str = FOREGROUND
    bold: bool = False
    dim: bool = False
    underlined: bool = False

    def after(self, code: int) -> "Style":
        """The style once a terminal has read this SGR code."""
        if code == 0:
            return Style()
        if code == 1:
            return replace(self, bold=True)
        if code == 2:
            return replace(self, dim=True)
        if code == 4:
            return replace(self, underlined=True)
        if code in COLOURS:
            return replace(self, colour=COLOURS[code])
        sys.exit(f"error: cannot draw the terminal style {code}")

    def attributes(self) -> str:
        return (
            f'fill="{self.colour}"'
            + (' font-weight="bold"' if self.bold else "")
            + (' opacity="0.6"' if self.dim else "")
            + (' text-decoration="underline"' if self.underlined else "")
        )


Row = list[tuple[str, Style]]


def diagnostic(binary: Path) -> str:
    command = [str(binary.resolve()), *ARGUMENTS, "--color", "always"]
    try:
        run = subprocess.run(command, cwd=PROJECT, capture_output=True, encoding="utf-8", check=False)
    except OSError as error:
        sys.exit(f"error: cannot run {binary}: {error.strerror}")
    if run.returncode != 1:
        sys.exit(f"error: expected a finding, but {binary} exited {run.returncode}\n{run.stderr}")
    return run.stdout.rstrip()


def rows_of(output: str) -> list[Row]:
    rows: list[Row] = [[]]
    style = Style()
    for codes, character in re.findall(r"\x1b\[([\d;]+)m|(.)", output, re.DOTALL):
        if codes:
            for code in codes.split(";"):
                style = style.after(int(code))
        elif character == "\n":
            rows.append([])
        else:
            rows[-1].append((character, style))
    return [part for row in rows for part in wrapped(row)]


def wrapped(row: Row) -> list[Row]:
    if len(row) <= COLUMNS:
        return [row]
    end = "".join(character for character, _ in row).rfind(" ", 0, COLUMNS) + 1 or COLUMNS
    return [row[:end], *wrapped(row[end:])]


def drawn(row: Row, number: int) -> str:
    # Each word is pinned to its columns, so that marks stay under their text in any viewer's font.
    words = []
    baseline = MARGIN + FONT_SIZE + number * CELL_HEIGHT
    column = 0
    for (is_blank, style), cells in groupby(row, lambda cell: (cell[0] == " ", cell[1])):
        word = "".join(character for character, _ in cells)
        if not is_blank:
            words.append(
                f'<text x="{MARGIN + column * CELL_WIDTH:.1f}" y="{baseline}" '
                f'textLength="{len(word) * CELL_WIDTH:.1f}" {style.attributes()}>{escape(word)}</text>'
            )
        column += len(word)
    return "".join(words)


def svg(rows: list[Row]) -> str:
    width, height = round(2 * MARGIN + COLUMNS * CELL_WIDTH), 2 * MARGIN + len(rows) * CELL_HEIGHT
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{FONTS}" font-size="{FONT_SIZE}">',
        "<!-- Made by scripts/picture.py. -->",
        f'<rect width="{width}" height="{height}" rx="6" fill="{BACKGROUND}"/>',
        *(drawn(row, number) for number, row in enumerate(rows)),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="such as target/debug/kubehazard")
    output = diagnostic(parser.parse_args().binary)
    PICTURE.write_text(svg(rows_of(f"$ kubehazard {' '.join(ARGUMENTS)}\n{output}")), encoding="utf-8")


if __name__ == "__main__":
    main()
