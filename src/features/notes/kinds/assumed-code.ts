import type { NoteKind } from "../note-kind";

/** Starts the comment that says what the snippet for a pasted error had to make up. It outlasts edits, so the mark does too. */
export const ASSUMPTION_COMMENT = "# splitscope assumed ";

export const assumedCode: NoteKind = {
  onSnippet({ source }) {
    const found = new RegExp(`^${ASSUMPTION_COMMENT}(.*)`, "m").exec(source);
    if (!found) return [];
    const message = `splitscope assumed ${found[1]}. Once the snippet is your own, delete that comment.`;
    return [
      { code: "assumed-code", message, span: { from: found.index, to: found.index + found[0].length } },
    ];
  },
};
