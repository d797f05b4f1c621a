"""A client of the language server, for the benchmark. It reads the server's memory as Linux shows it."""

import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any


class Editor:
    def __init__(self, binary: str, top: Path) -> None:
        pipe = subprocess.PIPE
        self.server = subprocess.Popen([binary, "server", "--no-cache"], cwd=top, stdin=pipe, stdout=pipe)
        self.send({"id": 1, "method": "initialize", "params": {"capabilities": {}, "rootUri": top.as_uri()}})
        self.receive()
        self.send({"method": "initialized", "params": {}})

    def send(self, message: dict[str, Any]) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0"} | message).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> Any:  # noqa: ANN401
        assert self.server.stdout
        length = int(self.server.stdout.readline().split(b":")[1])
        self.server.stdout.readline()
        return json.loads(self.server.stdout.read(length))

    def edit(self, file: Path, text: str, version: int) -> float:
        """The seconds until the diagnostics of that version come."""
        document, start = {"uri": file.as_uri(), "version": version, "text": text}, time.perf_counter()
        method = "textDocument/didChange" if version else "textDocument/didOpen"
        self.send(
            {"method": method, "params": {"textDocument": document, "contentChanges": [{"text": text}]}}
        )
        while self.receive().get("params", {}).get("version") != version:
            pass
        return time.perf_counter() - start

    def mebibytes(self) -> float:
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024


def type_into(binary: str, top: Path, file: Path, word: str, edits: int) -> None:
    """Replaces `word` with another quantity each time, and prints a row for each tenth of the edits."""
    editor, text, times = Editor(binary, top), file.read_text(), []
    print("\n| Edits | Median to the diagnostics, ms | Memory, MiB |\n|---|---|---|")
    for version in range(edits + 1):
        times.append(
            editor.edit(file, text.replace(word, f"{10 + version % 40}m") + f"# {version}\n", version)
        )
        if version and version % (edits // 10) == 0:
            print(
                f"| {version} | {statistics.median(times) * 1000:,.1f} | {editor.mebibytes():,.0f} |",
                flush=True,
            )
            times.clear()
    editor.server.terminate()
