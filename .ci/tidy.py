#!/usr/bin/python3
"""Runs clang-tidy on every source and test. Usage: tidy.py BUILD JOBS

Most of clang-tidy's time goes on the libraries' headers, so the files of a folder are joined and checked as one.
That can only pass them: a file that is blamed, or whose names clash with another's, is checked again without the rest.
BUILD/passed remembers what has passed, by the contents of every file that was read.
"""

import functools
import hashlib
import itertools
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
PASSED = BUILD / "passed"
CONFIG = Path(".clang-tidy").resolve()
# How far the static analyser follows the paths through one function. Its own default, 225,000, takes about three
# times as long in all.
ANALYSER_STEPS = os.environ.get("SPONNO_ANALYSER_STEPS", "10000")


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")


def compiler_flags() -> list[str]:
    """Every definition and include path that the build gives to any file."""
    found: set[str] = set()
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        found.update(word for word in words if word.startswith(("-D", "-I", "-isystem", "-std=")))
    analyser = ["-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={ANALYSER_STEPS}"]
    return [*sorted(found - {"-DNDEBUG"}), "-w", *analyser]


FLAGS = compiler_flags()
SETTINGS = run("clang-tidy", "--version").stdout + CONFIG.read_text() + Path(__file__).read_text() + str(FLAGS)


@functools.cache
def digest(path: str) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest() if Path(path).is_file() else ""


class Batch:
    """Some files of one folder as one translation unit."""

    def __init__(self, files: list[Path]) -> None:
        self.files = files
        name = hashlib.sha256(str(files).encode()).hexdigest()[:16]
        self.record = PASSED / f"{name}.json"
        self.unit = files[0].resolve() if len(files) == 1 else BUILD / "joined" / f"{name}.cpp"
        self.flags = [*FLAGS, "-iquote", str(files[0].parent.resolve())]
        self.owners: list[Path] = []  # Of each line.

    def join(self) -> None:
        texts = [file.read_text() + "\n" for file in self.files]
        self.owners = [file for file, text in zip(self.files, texts) for _ in range(text.count("\n"))]
        self.unit.write_text("".join(texts))

    def blamed(self, messages: str) -> list[Path]:
        """The files that errors lie in, or half of them if only headers are named."""
        lines = re.findall(rf"^{re.escape(str(self.unit))}:(\d+):\d+: (?:fatal )?error", messages, re.MULTILINE)
        files = sorted({self.owners[int(line) - 1] for line in lines})
        return files if 0 < len(files) < len(self.files) else self.files[len(self.files) // 2 :]

    def has_passed(self) -> bool:
        if not self.record.exists():
            return False
        settings, inputs = json.loads(self.record.read_text())
        return settings == SETTINGS and all(digest(path) == then for path, then in inputs.items())

    def inputs(self) -> dict[str, str]:
        rule = run("clang++", "-M", *self.flags, self.unit).stdout
        headers = shlex.split(rule.replace("\\\n", " "))[2:]
        return {path: digest(path) for path in [*map(str, self.files), *headers]}

    def check(self) -> str:
        """Returns the findings."""
        if self.has_passed():
            return ""
        if len(self.files) > 1:
            self.join()
        inputs = self.inputs()
        findings = self.check_afresh()
        if not findings:
            self.record.write_text(json.dumps([SETTINGS, inputs]))
        return findings

    def check_afresh(self) -> str:
        result = run("clang-tidy", "--quiet", f"--config-file={CONFIG}", self.unit, "--", *self.flags)
        if result.returncode == 0:
            return ""
        if len(self.files) == 1:
            return f"== {self.files[0]}\n{result.stdout}"
        blamed = self.blamed(result.stdout)
        return Batch(blamed).check() + Batch([file for file in self.files if file not in blamed]).check()


def batch_name(file: Path) -> str:
    """Its folder's; but each benchmark and fuzzer is a program, and cannot be joined to another."""
    return str(file if file.stem.endswith(("_bench", "_fuzz")) else file.parent)


def main() -> int:
    PASSED.mkdir(exist_ok=True)
    (BUILD / "joined").mkdir(exist_ok=True)
    files = [*Path("src").rglob("*.cpp"), *Path("tests").rglob("*.cpp")]
    files.sort(key=lambda file: (batch_name(file), file))
    batches = [Batch(list(group)) for _, group in itertools.groupby(files, batch_name)]
    batches.sort(key=lambda batch: -sum(file.stat().st_size for file in batch.files))
    with ThreadPoolExecutor(int(sys.argv[2])) as pool:
        findings = "".join(pool.map(Batch.check, batches))
    print(findings or f"clang-tidy found nothing in {len(files)} files.")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
