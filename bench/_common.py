"""What the benchmarks share: building a program, percentiles and tables."""

import math
import subprocess
from collections.abc import Sequence
from pathlib import Path


def build(build_dir: Path, target: str) -> Path:
    """Brings a program such as "src/puzzlewright-cli" up to date, and returns its path."""
    subprocess.run(["ninja", "-C", build_dir, target], check=True, stdout=subprocess.DEVNULL)
    return build_dir / target


def percentile(values: Sequence[float], percent: float) -> float:
    """The least of the values that is as large as this many percent of them."""
    return sorted(values)[max(math.ceil(len(values) * percent / 100), 1) - 1]


def print_table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Prints a Markdown table whose columns line up."""
    widths = [max(map(len, column)) for column in zip(heading, *rows, strict=True)]
    for row in (heading, ["-" * width for width in widths], *rows):
        print("|", " | ".join(text.ljust(width) for text, width in zip(row, widths)), "|")
    print(flush=True)
