"""Run whole snippets, one JSON string per input line, and print one JSON line with the result of each."""

import argparse
import json
import sys

from execution import ALIASES, Runner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framework", choices=ALIASES)
    runner = Runner(parser.parse_args().framework, whole=True)
    for line in sys.stdin:
        print(json.dumps(runner.run(json.loads(line)) or {"raises": "the process died"}))


if __name__ == "__main__":
    main()
