"""Run whole snippets, one JSON string per input line, and print one JSON line with the result of each."""

import argparse
import json
import sys

from child_process import ChildProcess
from execution import ALIASES, execute_whole


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framework", choices=ALIASES)
    framework = parser.parse_args().framework
    child = ChildProcess()
    for line in sys.stdin:
        print(
            json.dumps(
                child.run(execute_whole, framework, json.loads(line)) or {"raises": "the process died"}
            )
        )


if __name__ == "__main__":
    main()
