import { expect, test } from "vitest";
import { asElement, asFrame, asMkDocs, asMyst } from "../../ui/share/formats";
import { htmlBlocks } from "./html-blocks";
import { markdownAsHtml } from "./markdown";
import { restAsHtml } from "./rest";

const markdownBlocks = (text) => htmlBlocks(markdownAsHtml(text.split("\n")).join("\n"));
const restBlocks = (text) => htmlBlocks(restAsHtml(text.split("\n")).join("\n"));

/** Each line of code that is not blank, after its line in the file. */
const listed = (blocks) =>
  blocks.flatMap(({ code, lineNumbers }) =>
    (code || "elsewhere").split("\n").flatMap((text, place) => (text ? `${lineNumbers[place]} ${text}` : [])),
  );

test.each([
  ["an attribute list", "# T\n```{ .python .splitscope }\n\na\n  b\n```", ["4 a", "5   b"]],
  ["a language before the list", "~~~python {.splitscope}\na\n~~~", ["2 a"]],
  ["Hugo's class", '```python {class="wide splitscope"}\na\n```', ["2 a"]],
  ["a tab", '=== "T"\n\n    ```{.python .splitscope}\n    a\n    ```', ["4 a"]],
  ["a quotation", "> ```{.splitscope}\n> >>> a\n> ```", ["2 >>> a"]],
  ["a list", "- ```{.splitscope}\n  a\n  ```", ["2 a"]],
  ["MyST", "```{code-block} python\n:linenos:\n:class: splitscope\n\na\n```", ["5 a"]],
  ["a note", "\n````{note}\n```{code-block}\n:class: splitscope\na\n```\n````", ["5 a"]],
  ["a colon fence", "::::{tip}\n:::{code-block}\n:class: splitscope\na\n:::\n::::", ["4 a"]],
  ["HTML", "Text <b>\n\n<split-scope>\na &lt; 1\n</split-scope>", ["4 a < 1"]],
  ["MDX", '<SplitScope panel="all" code={`\na > 1\n`} />\n<SplitScope code="b" />', ["2 a > 1", "4 b"]],
  ["MyST's YAML", "```{code-block}\n---\nclass:\n- splitscope\n---\na\n```", ["6 a"]],
  ["reST in MyST", "```{eval-rst}\n.. code::\n   :class: splitscope\n\n   a\n```", ["5 a"]],
  ["a container", ":::{container} splitscope\n```python\na\n```\n:::\n```\nb\n```", ["3 a"]],
  ["a wrapper", '<div class="splitscope" markdown>\n\n```\na < 1\n```\n</div>\n```\nb\n```', ["4 a < 1"]],
  [
    "attributes beside",
    "{.splitscope}\n```\na\n```\n```\nb\n```\n{: .splitscope}\n```\nc\n```",
    ["3 a", "6 b"],
  ],
  ["a fence in a docstring", "```{.splitscope}\na\n    ```\nb\n```", ["2 a", "3     ```", "4 b"]],
  ["a quotation that leaves its fence open", "> ```\n> a\n\n```{.splitscope}\nb\n```", ["5 b"]],
  ["a < that starts no tag", "For $i<n$\n\n<split-scope>a</split-scope>", ["3 a"]],
  ["inline code over two lines", "`a\n<title>` b\n<split-scope>a</split-scope>", ["3 a"]],
  ["any props", '<SplitScope question="1 > {0}" split={0}\n code={\n"a\\nb\\\\" }\n/>', ["3 a", "3 b\\"]],
  ["a child", "<SplitScope>{`\na = {1: 2} />\n`}</SplitScope>", ["2 a = {1: 2} />"]],
  ["Docusaurus's fence for MDX", '```mdx-code-block\n<SplitScope code="a" />\n```', ["2 a"]],
  ["JSX", '<split-scope code="a" />\n<div className="splitscope">\n```\nb\n```\n</div>', ["1 a", "4 b"]],
  [
    "code in a variable",
    "<SplitScope code={a} />\n<SplitScope code={`$" + "{a}`} />",
    ["1 elsewhere", "2 elsewhere"],
  ],
  ["an inclusion", '```{.splitscope}\n--8<-- "a.py"\n```', ["1 elsewhere"]],
  ["an included file", "```{literalinclude} a.py\n:class: splitscope\n```", ["1 elsewhere"]],
  ["no unmarked block", '```python title="a.splitscope"\na\n```\n```{.splitscope-panel-port}\na\n```', []],
  ["no example of a mark", "````md\n```{.splitscope}\na\n```\n````\n`<split-scope>` a", []],
  [
    "no comment",
    '<!-- <split-scope>a</split-scope>\n```{.splitscope}\na\n```\n--> {/* <SplitScope code="a" /> */}',
    [],
  ],
])("Markdown: %s", (_, text, lines) => {
  expect(listed(markdownBlocks(text))).toEqual(lines);
});

test.each([
  ["a code block", ".. code-block:: python\n   :class: splitscope\n\n   a\n\n   b\n\nText", ["4 a", "6 b"]],
  ["a note", ".. note::\n\n   .. code::\n      :class: x splitscope\n\n      a\n\n   Text", ["6 a"]],
  ["raw HTML", ".. raw:: html\n\n   <split-scope>a</split-scope>", ["3 a"]],
  ["a mark that stands apart", ".. rst-class:: splitscope\n.. code::\n\n   a\n.. code::\n\n   b", ["4 a"]],
  ["a container", ".. container:: splitscope\n\n   So::\n\n      a", ["5 a"]],
  ["long options", ".. code::\n   :caption: A\n      title\n   :class: x\n      splitscope\n\n   a", ["7 a"]],
  ["tabs among spaces", ".. Code::\n\t:class: splitscope\n\n        a\n\tb", ["4 a", "5 b"]],
  ["a list", "#. So::\n\n      a\n\n   .. code::\n      :class: splitscope\n\n      b", ["8 b"]],
  ["an included file", ".. literalinclude:: a.py\n   :class: splitscope", ["1 elsewhere"]],
  ["no example of a mark", "So::\n\n   .. code::\n      :class: splitscope\n\n      a", []],
  ["no comment", "..\n   .. code::\n      :class: splitscope\n\n      a", []],
])("reST: %s", (_, text, lines) => {
  expect(listed(restBlocks(text))).toEqual(lines);
});

test.each([
  ["a marked pre", '\n<pre class="splitscope"><code>a\nb</code><button>Copy</button></pre>', ["2 a", "3 b"]],
  ["an attribute", '<split-scope\n code="a&#10;b &amp; c\nd"></split-scope>', ["2 a", "2 b & c", "3 d"]],
  ["line numbers", '<div class="splitscope"><pre><span class="linenos">1</span>a</pre></div>', ["1 a"]],
  [
    "a gutter",
    '<table class="splitscope"><tr><td><pre>1\n2</pre><td><pre>a\nb</pre></table>',
    ["2 a", "3 b"],
  ],
  ["lines as tags", '<pre class="splitscope"><div>a</div><div>b<br>c</div></pre>', ["1 a", "1 b", "1 c"]],
  ["two marks on one block", '<div class="splitscope"><pre class="splitscope">a</pre></div>', ["1 a"]],
  [
    "a frame",
    '<iframe src="embed.html?code=a#theme=dark&amp;code=b%0Ac+%26lt"></iframe>',
    ["1 b", "1 c &lt"],
  ],
  ["an element that a script fills", "<split-scope>\n</split-scope>", ["1 elsewhere"]],
  ["no script", '<script>"<split-scope>a</split-scope>"</script><pre>a</pre>', []],
])("HTML: %s", (_, text, lines) => {
  expect(listed(htmlBlocks(text))).toEqual(lines);
});

test.each([asElement, asFrame, asMkDocs, asMyst])("what %o exports is read back", (write) => {
  const code = 'if n < 2 & m:\n\n    s = "```"';
  const text = write(
    { code, language: "python", options: { panel: "port" }, site: "https://example.org/" },
    "A split",
    400,
  );
  expect(markdownBlocks(text)).toMatchObject([{ code }]);
});
