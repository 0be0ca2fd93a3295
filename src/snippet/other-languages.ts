import type { Span } from "../core/span";
import { formatSeries } from "../core/words";
import { FRAMEWORKS } from "../frameworks/registry";
import type { Snippet } from "./snippet";

/** Signs of the languages for which we have a notation. */
const LANGUAGE_SIGNS: Record<string, RegExp> = {
  Lua: /^[^\S\n]*local \w[\w, ]*=|(^[^\S\n]*|[=(] ?)[\w.]+(\([^()\n]*\))?:(split|chunk2?|narrow)\(/m,
  Rust: /\)\?\s*[;.]|\)\?\s*$|\.unwrap\(\)|\blet mut\b|::<|\b[A-Z]\w*::\w+\(|\.split_tensor_along\((?=\(|Axis)/m,
  "C++": /\bstd::|\bSplitLayer \w+[({]/,
};

/** For a call in Lua, Rust or C++, a message that offers our notation. */
export function otherLanguageNotice(snippet: Snippet): { span: Span; message: string } | undefined {
  const code = snippet.code.replace(/"""[\s\S]*?"""|"[^"\n]*"|'[^'\n]*'/g, (text) => " ".repeat(text.length));
  for (const [language, sign] of Object.entries(LANGUAGE_SIGNS)) {
    const found = sign.exec(code);
    const calls = FRAMEWORKS.flatMap((framework) =>
      framework.nativeLanguage === language ? framework.calls : [],
    );
    if (!found || calls.length === 0) continue;
    const named = calls.filter(({ path }) => snippet.tokens.some(({ text }) => path.endsWith(`.${text}`)));
    const forms = (named.length > 0 ? named : calls).map(
      ({ path, parameters }) => `\`${path}(${parameters.map(({ name }) => name).join(", ")})\``,
    );
    const from = found.index + found[0].search(/\S/);
    return {
      span: { from, to: found.index + found[0].length },
      message: `This looks like ${language}, and snippets are Python. Make the tensor with any framework and write ${formatSeries(forms, "or")}: the ${language} spelling is shown beside it.`,
    };
  }
  return undefined;
}
