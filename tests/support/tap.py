"""Runs one file of unittest tests, and reports each test in TAP, which meson reads.

Usage: tap.py FILE [NAME...], where a NAME selects the tests whose names contain it.
"""

import importlib
import sys
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    """Prints a line as each test ends."""

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)

        # A subtest's id begins with that of its test.
        def is_this(other: unittest.TestCase) -> bool:
            return other.id().split()[0] == test.id()

        failed = any(is_this(other) for other, _ in self.failures + self.errors)
        skips = [f" # SKIP {reason}" for other, reason in self.skipped if is_this(other)]
        outcome = "not ok" if failed else "ok"
        print(f"{outcome} {self.testsRun} {test.id()}{skips[0] if skips else ''}", flush=True)


def main() -> int:
    path = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(path.parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{name}*" for name in sys.argv[2:]] or None

    result = TapResult()
    loader.loadTestsFromModule(importlib.import_module(path.stem)).run(result)
    print(f"1..{result.testsRun}")
    for test, traceback in result.failures + result.errors:
        print(f"{test.id()}\n{traceback}", file=sys.stderr)
    return 0 if result.wasSuccessful() and result.testsRun > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
