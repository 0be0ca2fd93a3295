"""Figures as HTML. Each output carries the element, since Colab and VS Code keep outputs apart."""

import re
from functools import cache
from html import escape
from os import PathLike
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = _PACKAGE / "splitscope.js"
_IN_CHECKOUT = _PACKAGE.parent.parent / "dist" / "splitscope.js"


@cache
def element_script() -> str:
    path = _IN_WHEEL if _IN_WHEEL.is_file() else _IN_CHECKOUT
    if not path.is_file():
        raise FileNotFoundError(f"{path} is not built. Run `npm ci && npm run build` in the checkout.")
    # Within the script these stand only in strings and patterns, where the escape means the same.
    code = re.sub(r"<(?=/script|!--)", r"\\x3C", path.read_text(encoding="utf-8"), flags=re.IGNORECASE)
    return f"<script>{code}</script>"


def figure_html(snippet: str) -> str:
    """Where scripts do not run, as in an untrusted notebook, it stays a code block."""
    return f'<split-scope show="verdict notes code"><pre>{escape(snippet)}</pre></split-scope>'


def save_page(path: str | PathLike[str], title: str, body: str) -> None:
    page = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
<style>
:root {{ color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }}
body {{ margin: 24px 12px }}
main {{ max-width: 1000px; margin: auto }}
h1 {{ margin: 0; font-size: 1.6em }}
</style>
<main>
<h1>{escape(title)}</h1>
{body}
</main>
</html>
"""
    Path(path).write_text(page, encoding="utf-8", errors="replace")
