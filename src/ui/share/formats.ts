import { hashOf, type ViewOptions } from "../view-options";
import { pictureFields } from "../view-state";
import { HEIGHT_MESSAGE } from "./height-message";

/** A figure, and the address of the site that serves it. The address ends in a slash. */
export interface SharedFigure {
  code: string;
  /** What a code block calls it. */
  language: string;
  options: ViewOptions;
  site: string;
}

/** Blank lines are escaped too, since one would end a block of HTML in Markdown. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"]|\n(?=\s*\n)/g, (character) => {
    const named: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
    return named[character] ?? "&#10;";
  });
}

function givenOptions(options: ViewOptions): [name: string, value: string][] {
  return Object.entries(options).filter(([, value]) => value !== undefined);
}

function elementMarkup({ code, options }: Omit<SharedFigure, "site">): string {
  const attributes = givenOptions(options).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return `<split-scope${attributes.join("")}>\n<pre><code>${escapeHtml(code.trimEnd())}</code></pre>\n</split-scope>`;
}

export function asLink({ code, options, site }: SharedFigure): string {
  const { split, question, theme } = options;
  return site + hashOf(code, { split, ...pictureFields(options), question, theme });
}

export function asElement(shared: SharedFigure): string {
  const site = escapeHtml(shared.site);
  return `<script defer src="${site}splitscope-loader.js" playground="${site}"></script>\n\n${elementMarkup(shared)}`;
}

export function frameAddress({ code, options, site }: SharedFigure): string {
  return `${site}embed.html${hashOf(code, options)}`;
}

export function asFrame(shared: SharedFigure, title: string, height: number): string {
  return `<iframe src="${escapeHtml(frameAddress(shared))}"
  title="${escapeHtml(title)}" width="100%" height="${height}" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>
<script>
  addEventListener("message", ({ data, source }) => {
    for (const frame of document.querySelectorAll("iframe"))
      if (frame.contentWindow === source && data?.type === "${HEIGHT_MESSAGE}") frame.height = data.height;
  });
</script>`;
}

/** One file that holds the element's script, and needs no network. */
export function asPage(shared: SharedFigure, title: string, script: string): string {
  // Within the script these stand only in strings and patterns, where the escape means the same.
  const inline = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  // With a `code` attribute, it prints as a figure.
  const options = { ...shared.options, code: shared.code };
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>:root { color-scheme: ${shared.options.theme ?? "light dark"} } main { max-width: 1000px; margin: auto }</style>
<main>
${elementMarkup({ ...shared, options })}
</main>
<script>${inline}</script>
</html>
`;
}

function fenced(info: string, body: string): string {
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${info}\n${body.trimEnd()}\n${fence}`;
}

/** Classes are the one kind of option that every host passes on. They cannot hold a question's own words. */
function classesOf(options: ViewOptions): string[] {
  const classes = givenOptions(options).flatMap(([name, value]) =>
    name === "question"
      ? "splitscope-question"
      : value.split(" ").map((word) => `splitscope-${name}-${word}`),
  );
  return ["splitscope", ...classes];
}

export function asMkDocs({ code, language, options }: SharedFigure): string {
  return fenced(`{ .${language} .${classesOf(options).join(" .")} }`, code);
}

export function asMyst({ code, language, options }: SharedFigure): string {
  return fenced(`{code-block} ${language}`, `:class: ${classesOf(options).join(" ")}\n\n${code}`);
}

/** For a host that runs no scripts: the picture as a link to the playground, and the code. */
export function asPlainMarkdown(shared: SharedFigure, description: string, file: string): string {
  const alternative = description.replace(/[\\`*_[\]<>&]/g, "\\$&").replace(/\s+/g, " ");
  return `[![${alternative}](${file})](<${asLink(shared)}>)\n\n${fenced(shared.language, shared.code)}`;
}
