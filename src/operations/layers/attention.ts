import { broadcastShape } from "../../core/moves/elementwise";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { sameShape } from "../../core/tensor/shape";
import { formatShape } from "../../core/words";
import { trackThroughWeights } from "../autograd";
import { defineOperation } from "../define";
import { flag, ifKnown, only, optional, positive, shapeOfTensor, unparsed } from "../parameters";
import { intValue } from "../python-values";
import type { OperationValue } from "../value";
import { checkAccepted, sequencesOf } from "./accepted-input";
import { dropoutLayer } from "./activations";
import { checkGroups } from "./convolution";
import { childLayer, defineLayer } from "./layer";
import { keepingLeadingAxes, LAYER_OPTIONS, layerInput, weight } from "./layer-parameters";
import { resultIn, sequenceResult } from "./layer-results";
import { linearLayer } from "./linear";
import { layerNormLayer } from "./norms";

const matrices = only(weight, ({ shape, size }) => shape.length > 1 && size > 0);

export const attention = defineOperation({
  summary: "For each query, a weighted mean of the values.",
  parameters: {
    input: only(layerInput, ({ shape }) => shape.length > 1),
    key: matrices,
    value: matrices,
    mask: ifKnown(shapeOfTensor),
    drops: ifKnown(flag),
    sharesHeads: flag,
  },
  declines: ({ input, key, value, sharesHeads }) =>
    key.shape.at(-2) !== value.shape.at(-2) ||
    (sharesHeads && [key, value].some(({ shape }) => (input.shape.at(-3) ?? 1) % (shape.at(-3) ?? 0) !== 0)),
  shape({ input, key, value, mask, sharesHeads }, context) {
    if (input.shape.at(-1) !== key.shape.at(-1)) {
      const message = `Queries of shape ${formatShape(input.shape)} and keys of shape ${formatShape(key.shape)} must end in the same length.`;
      throw new ArgumentMismatch("product", message);
    }
    const others = [key, value].map(({ shape }) =>
      sharesHeads ? [...shape.slice(0, -3), 1] : shape.slice(0, -2),
    );
    const rows = [...broadcastShape([input.shape.slice(0, -2), ...others]), ...input.shape.slice(-2, -1)];
    const scores = [...rows, ...key.shape.slice(-2, -1)];
    if (mask && !sameShape(broadcastShape([scores, mask]), scores)) context.decline();
    return [...rows, ...value.shape.slice(-1)];
  },
  // The fused kernel lays its result out as the queries lie.
  strides({ input, drops }, { dialect }, shape) {
    const isFused =
      shape.length === 4 && sameShape(shape, input.shape) && input.strides.at(-1) === 1 && !drops;
    return isFused ? dialect.memory?.copyStrides(input) : undefined;
  },
  indexMap: ({ input }, _, shape) =>
    keepingLeadingAxes(sameShape(shape.slice(0, -1), input.shape.slice(0, -1)) ? shape.length - 1 : 0, shape),
  layoutKnown: "never",
});

const MULTIHEAD = {
  width: positive,
  heads: positive,
  keyWidth: optional(positive),
  valueWidth: optional(positive),
  batchFirst: flag,
};

const multiheadAttention = defineOperation({
  summary: "Attention with several heads. It gives its result and the attention weights.",
  parameters: {
    input: layerInput,
    key: matrices,
    value: matrices,
    weight,
    ...MULTIHEAD,
    paddingMask: ifKnown(shapeOfTensor),
    mask: ifKnown(shapeOfTensor),
    needsWeights: optional(flag, true),
    averages: optional(flag, true),
  },
  result(parsed, context) {
    const {
      input,
      key,
      value,
      width,
      heads,
      keyWidth = width,
      valueWidth = width,
      batchFirst,
      paddingMask,
      mask,
    } = parsed;
    checkAccepted(input, sequencesOf(width), { rank: "AssertionError", length: "AssertionError" });
    const timeAxis = Number(batchFirst && input.shape.length === 3);
    const [queries = 0, keys = 0] = [input.shape[timeAxis], key.shape[timeAxis]];
    const batch = input.shape.slice(0, -1).toSpliced(timeAxis, 1);
    const keyRows = batch.toSpliced(timeAxis, 0, keys);
    const fits =
      sameShape(key.shape, [...keyRows, keyWidth]) &&
      sameShape(value.shape, [...keyRows, valueWidth]) &&
      (!paddingMask || sameShape(paddingMask, [...batch, keys])) &&
      (!mask ||
        sameShape(mask, [queries, keys]) ||
        sameShape(mask, [(batch[0] ?? 1) * heads, queries, keys]));
    if (!fits) context.decline();
    const weights = [...batch, ...(parsed.averages ? [] : [heads]), queries, keys];
    const second: OperationValue = parsed.needsWeights ? resultIn(weights, context) : { kind: "none" };
    return { kind: "tuple", items: [sequenceResult(width, batchFirst, context), second] };
  },
});

export const multiheadAttentionLayer = defineLayer({
  forward: multiheadAttention,
  parameters: {
    ...MULTIHEAD,
    ...LAYER_OPTIONS,
    addsKeys: only(flag, (adds) => !adds),
    addsZeros: only(flag, (adds) => !adds),
  },
  attributes: { embed_dim: "width", num_heads: "heads", batch_first: "batchFirst" },
  tensors({ width, heads, keyWidth = width, valueWidth = width, hasBias }) {
    checkGroups([width], heads, "AssertionError");
    const isPacked = keyWidth === width && valueWidth === width;
    return {
      in_proj_weight: isPacked && { shape: [3 * width, width] },
      q_proj_weight: !isPacked && { shape: [width, width] },
      k_proj_weight: !isPacked && { shape: [width, keyWidth] },
      v_proj_weight: !isPacked && { shape: [width, valueWidth] },
      in_proj_bias: hasBias && { shape: [3 * width] },
    };
  },
  children({ width, heads }, context) {
    const { width: inputs, hasBias } = context.call.given;
    return {
      head_dim: intValue(width / heads),
      out_proj: childLayer("Linear", linearLayer, { inputs, outputs: inputs, hasBias }, context),
    };
  },
  accepts: ({ width }) => sequencesOf(width),
  inputs: {
    query: "input",
    key: "key",
    value: "value",
    key_padding_mask: "paddingMask",
    need_weights: "needsWeights",
    attn_mask: "mask",
    average_attn_weights: "averages",
    is_causal: "isCausal",
  },
});

const USUAL_FEEDFORWARD = 2048;

export const encoderLayer = defineLayer({
  forward: defineOperation({
    summary: "Self-attention and a feed-forward network, which keep the shape.",
    parameters: { input: layerInput, width: positive },
    declines: ({ input, width }) => input.shape.at(-1) !== width || ![2, 3].includes(input.shape.length),
    shape: ({ input }) => input.shape,
    indexMap: ({ input: { shape } }) => keepingLeadingAxes(shape.length, shape),
    layoutKnown: "never",
    annotate: (node, _, context) => trackThroughWeights(node, context),
  }),
  parameters: { width: positive, heads: unparsed, hidden: unparsed, batchFirst: unparsed, ...LAYER_OPTIONS },
  children(_, context) {
    const { width, heads, hidden = intValue(USUAL_FEEDFORWARD), batchFirst, hasBias } = context.call.given;
    const dropping = (): OperationValue => childLayer("Dropout", dropoutLayer, {}, context);
    const norm = (): OperationValue =>
      childLayer("LayerNorm", layerNormLayer, { lengths: width, hasBias }, context);
    return {
      self_attn: childLayer(
        "MultiheadAttention",
        multiheadAttentionLayer,
        { width, heads, batchFirst, hasBias },
        context,
      ),
      linear1: childLayer("Linear", linearLayer, { inputs: width, outputs: hidden, hasBias }, context),
      dropout: dropping(),
      linear2: childLayer("Linear", linearLayer, { inputs: hidden, outputs: width, hasBias }, context),
      norm1: norm(),
      norm2: norm(),
      dropout1: dropping(),
      dropout2: dropping(),
    };
  },
  accepts: ({ width }) => sequencesOf(width),
  inputs: { src: "input", src_mask: "mask", src_key_padding_mask: "paddingMask", is_causal: "isCausal" },
});
