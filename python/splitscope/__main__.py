"""`python -m splitscope train.py` runs a script and writes the splits that it ran to an HTML file."""

import argparse
import os
import runpy
import sys
from pathlib import Path

from .page import element_script
from .recording import watch


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m splitscope",
        description="Runs a script, and writes each PyTorch split that ran to one HTML file.",
    )
    parser.add_argument("-o", "--output", type=Path, help="the file to write (default: NAME.splitscope.html)")
    parser.add_argument("command", nargs=argparse.PARSER, metavar="script", help="a script and its arguments")
    options = parser.parse_args()
    script = Path(options.command[0])
    # The script may change the working folder.
    output = (options.output or Path(f"{script.stem}.splitscope.html")).resolve()

    # Whatever would lose the result is refused before a long run, not after it.
    if not script.is_file():
        parser.error(f"There is no file {script}.")
    if script.suffix == ".ipynb":
        parser.error(f"{script} is a notebook. Use `with splitscope.watch() as seen:` in one of its cells.")
    if output == script.resolve():
        parser.error(f"The output would overwrite {script}.")
    if output.is_dir() or not os.access(output.parent, os.W_OK):
        parser.error(f"{output} cannot be written. Name a file in a folder that exists.")
    try:
        element_script()
    except FileNotFoundError as error:
        parser.error(str(error))

    sys.argv = options.command
    if not sys.flags.safe_path:
        sys.path[0] = str(script.resolve().parent)
    seen = watch()
    try:
        with seen:
            _run(os.path.abspath(script))
    finally:
        seen.save(output)
        print(f"splitscope: {seen.summary} Wrote {output}", file=sys.stderr)


def _run(script: str) -> None:
    """Reports a crash as `python` would, and at once, so that the line that names the output comes last."""
    try:
        runpy.run_path(script, run_name="__main__")
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != script:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


if __name__ == "__main__":
    main()
