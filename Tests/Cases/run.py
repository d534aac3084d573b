"""Runs the small projects beside it against a build: run.py [PROGRAM [GROUP/CASE ...]].

Each folder's case.json says why, and lists steps. A step runs a shell command in a copy of the folder. It may ask for
a `status`, for patterns in `stdout` or `stderr` (or `not_` those), and for JSON fragments that the output `has` or `lacks`.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent


def contains(whole, part) -> bool:
    """A text that starts with ~ is a pattern, and the numbers of a frame may be half a point off."""
    match part:
        case dict():
            return isinstance(whole, dict) and all(k in whole and contains(whole[k], v) for k, v in part.items())
        case [int() | float(), *_]:
            return isinstance(whole, list) and len(whole) == len(part) and all(abs(a - b) <= 0.5 for a, b in zip(whole, part))
        case [_, *_]:
            return isinstance(whole, list) and all(any(contains(each, item) for each in whole) for item in part)
        case str() if part[:1] == "~":
            return isinstance(whole, str) and bool(re.search(part[1:], whole))
    return whole == part


def complaints(step: dict, done: subprocess.CompletedProcess):
    allowed = step.get("status", [0, 1])
    if done.returncode not in (allowed if isinstance(allowed, list) else [allowed]):
        yield f"ended with status {done.returncode}: {done.stderr[-300:]}"
        return
    for key, text in [("stdout", done.stdout), ("stderr", done.stderr)]:
        yield from (f"{key} lacks {p}" for p in step.get(key, []) if not re.search(p, text, re.M))
        yield from (f"{key} has {p}" for p in step.get("not_" + key, []) if re.search(p, text, re.M))
    yield from (f"lacks {part}" for part in step.get("has", []) if not contains(json.loads(done.stdout), part))
    yield from (f"has {part}" for part in step.get("lacks", []) if contains(json.loads(done.stdout), part))


def borrows(case: Path) -> bool:
    """Whether it links to the project of another case, in place of having its own."""
    return any(entry.is_symlink() and not entry.resolve().is_relative_to(case) for entry in case.iterdir())


def run(case: Path, program: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(case, Path(scratch, "case"), symlinks=not borrows(case))
        environment = os.environ | {"PATH": f"{program.parent}:{os.environ['PATH']}", "CHECKOUT": str(HERE.parent.parent)}
        environment.pop("GITHUB_STEP_SUMMARY", None)
        for step in json.loads((case / "case.json").read_text())["steps"]:
            done = subprocess.run(
                ["bash", "-c", step["run"]], cwd=folder, env=environment, capture_output=True, text=True, errors="replace")
            if found := list(complaints(step, done)):
                return [f"{case.relative_to(HERE)}: `{step['run']}` {each}" for each in found]
    return []


program = Path(sys.argv[1] if sys.argv[1:] else HERE / "../../.build/debug/openbutton").resolve()
cases = [HERE / name for name in sys.argv[2:]] or sorted(path.parent for path in HERE.glob("*/*/case.json"))
with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
    failures = [lines for lines in pool.map(lambda case: run(case, program), cases) if lines]
print(*(line for lines in failures for line in lines), f"{len(cases) - len(failures)} of {len(cases)} cases hold.", sep="\n")
sys.exit(1 if failures or not cases else 0)
