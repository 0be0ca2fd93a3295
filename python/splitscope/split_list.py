"""Watched splits as HTML: each is a figure under a caption that says where it ran."""

import textwrap
from collections.abc import Iterable
from html import escape

from .page import element_script, figure_html
from .watched_split import WatchedSplit

_LONGEST_ERROR = 400

# The colours come from the text around them, so they suit any theme. Notebooks style `code` strongly.
_STYLE = """<style>
.splitscope-split { margin-top: 2em; overflow-wrap: anywhere }
.splitscope-split code { padding: 0 !important; background: none !important; color: inherit !important }
.splitscope-split summary { cursor: pointer }
.splitscope-split summary code { font: inherit !important }
.splitscope-split summary strong { margin-right: 0.5em; font-size: 1.1em }
.splitscope-split summary span { opacity: 0.75 }
.splitscope-split .splitscope-source { margin-top: 0.3em; white-space: pre-wrap }
.splitscope-split .splitscope-error {
  margin-top: 0.6em; padding: 0.4em 0.8em; border-left: 3px solid #e5484d; background: #e5484d1a;
}
</style>"""


def split_list_html(summary: str, splits: Iterable[WatchedSplit]) -> str:
    """Those that raised come first, since in a crashed run they would be the last of many."""
    sections = [_section(split) for split in sorted(splits, key=lambda split: split.raised is None)]
    figures = f"{_STYLE}{''.join(sections)}{element_script()}" if sections else ""
    return f"<p>{escape(summary)}</p>{figures}"


def _section(split: WatchedSplit) -> str:
    site, error = split.shown.site, split.shown.error
    owner = "Top level" if site.module == "<module>" else site.module
    where = f"{_code(site.short_place)}{_repeats(split)}"
    parts = [f"<summary><strong>{_code(owner)}</strong> <span>{where}</span></summary>"]
    if site.source:
        parts.append(f'<div class="splitscope-source">{_code(site.source)}</div>')
    if error:
        message = _code(textwrap.shorten(error, _LONGEST_ERROR))
        parts.append(f'<div class="splitscope-error"><strong>Raised</strong> {message}</div>')
    parts.append(figure_html(split.shown.snippet))
    return f'<section><details class="splitscope-split" open>{"".join(parts)}</details></section>'


def _repeats(split: WatchedSplit) -> str:
    if split.times == 1:
        return ""
    times = f" · ran {split.times:,} times"
    if not split.varied:
        return times
    return (
        f"{times} with differing arguments; this is {'the call that raised' if split.raised else 'the last'}"
    )


def _code(text: str) -> str:
    """Notebooks look for maths between dollar signs everywhere but in code."""
    return f"<code>{escape(text)}</code>"
