// What the snippet's names say. A warning needs these as evidence, so every list errs on the side of silence.

function wordSet(words: string): Set<string> {
  return new Set(words.split(" "));
}

const SYNONYMS = new Map(
  Object.entries({ query: "q", queries: "q", key: "k", keys: "k", value: "v", values: "v", mu: "mean" }),
);

/** Parts that are fused for speed and must be told apart again. */
const ROLES = wordSet("q k v gate up real imag cos sin mean logvar shift scale gamma beta");

/** Words that say what kind of tensor it is, and not which part. */
const FILLERS = wordSet("self w weight weights bias proj states layer local shard out new part");

/** Words that only count or place things. Swapping two halves called `x1` and `x2` is ordinary. */
const PLACEHOLDERS = wordSet(
  "a b c x y z h t first second left right top bottom even odd lo hi half chunk rest",
);

const SHARDING = wordSet("shard shards sharded rank ranks tp world gpu gpus device devices local workers");

const POSITIONS = wordSet("t s l n h w seq seqlen len length tokens time steps height width patches hw");

function wordsIn(text: string): string[] {
  return (
    text
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z]+\d*/g) ?? []
  );
}

/** The words by which a variable names a part. `wq`, `query_states`, `q2` and `self.q_proj.weight` all give `q`. */
export function partWords(name: string): string[] {
  return wordsIn(name).flatMap((word) => {
    const stem = word.replace(/\d+$/, "");
    // In `wq`, `bk`, `xv` and `qw`, the other letter stands for a weight, a bias or an input.
    const role = SYNONYMS.get(stem) ?? stem.replace(/^[wbx](?=[qkv]$)|(?<=^[qkv])[wb]$/, "");
    if (ROLES.has(role)) return [role];
    return FILLERS.has(word) || PLACEHOLDERS.has(stem) ? [] : [word];
  });
}

export function namesRole(name: string): boolean {
  return partWords(name).some((word) => ROLES.has(word));
}

export function speaksOfSharding(text: string): boolean {
  return wordsIn(text).some((word) => SHARDING.has(word.replace(/\d+$/, "")));
}

/** Tokens and pixels are merged into one list on purpose, which may then be cut anywhere. */
export function namesPositions(name: string): boolean {
  return wordsIn(name).some((word) => POSITIONS.has(word));
}

/** As `T`, `seq_len` and `n_tokens` do. `N` and `L` count too many other things. */
export function namesTokens(name: string): boolean {
  return /^(t|seq_?(len(gth)?)?|(q|kv?|src|tgt)_len|\w*tokens)$/i.test(bareName(name));
}

/** As `head_dim`, `headSize`, `d_head`, `d_k` and `hs` do. */
export function namesHeadSize(name: string): boolean {
  return /head_?(dim|size)|(\b|_)(d(im)?_?(head|k|v|kv)|hd|hs|dh|size_per_head)$/i.test(name);
}

/** `self.n_head` and `config.n_head` are one name. */
export function bareName(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
