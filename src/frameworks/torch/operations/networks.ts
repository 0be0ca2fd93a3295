// The layers that change a shape or hold weights, as functions and as modules.
import type { Operation } from "../../../operations/define";
import { attention, encoderLayer, multiheadAttentionLayer } from "../../../operations/layers/attention";
import { convolution, convolutionLayer } from "../../../operations/layers/convolution";
import { embedding, embeddingLayer, linear, linearLayer } from "../../../operations/layers/linear";
import * as norms from "../../../operations/layers/norms";
import { paddingLayer } from "../../../operations/layers/padding";
import {
  adaptivePooling,
  adaptivePoolingLayer,
  pooling,
  poolingLayer,
} from "../../../operations/layers/pooling";
import { GRU, LSTM, PLAIN_RNN, recurrentCell, recurrentLayer } from "../../../operations/layers/recurrent";
import { gridSample, interpolate, upsampleLayer } from "../../../operations/layers/resampling";
import { classLoss, cosineSimilarity, elementLoss } from "../../../operations/maths/measures";
import { keywordOnly, type SpellingTable, spell, UNUSED } from "../../spelling/spell";

/** `Conv1d`, `Conv2d` and `Conv3d` from `Conv`. */
function inEachRank<Made extends Operation>(
  stem: string,
  make: (spatialRank: number) => Made,
): Record<string, Made> {
  return Object.fromEntries([1, 2, 3].map((spatialRank) => [`${stem}${spatialRank}d`, make(spatialRank)]));
}

const DTYPE = { dtype: keywordOnly("dtype") };
const WEIGHTED = { input: "input", weight: "weight", bias: "bias" } as const;
const SLIDING = { stride: "stride", padding: "padding" } as const;
const WINDOW = { kernel_size: "kernel", ...SLIDING } as const;
const CHANNELS = { in_channels: "inputs", out_channels: "outputs", ...WINDOW } as const;
const AVERAGING = {
  ...WINDOW,
  ceil_mode: "roundsUp",
  count_include_pad: UNUSED,
  divisor_override: UNUSED,
} as const;
const ADAPTIVE = { output_size: "size", return_indices: "withoutIndices" } as const;
const RESAMPLING = {
  size: "size",
  scale_factor: "scale",
  mode: "ranks",
  align_corners: "alignsCorners",
  recompute_scale_factor: UNUSED,
} as const;
const RECURRENT = { input_size: "inputs", hidden_size: "hidden" } as const;
const STACKED = {
  bias: "hasBias",
  batch_first: "batchFirst",
  dropout: UNUSED,
  bidirectional: "bidirectional",
  ...DTYPE,
} as const;

const functions: SpellingTable = {
  modules: ["F"],
  spellings: [
    spell({ linear }, WEIGHTED),
    spell({ embedding }, { input: "input", weight: "weight", padding_idx: UNUSED }),
    spell(inEachRank("conv", convolution), {
      ...WEIGHTED,
      ...SLIDING,
      dilation: "dilation",
      groups: "groups",
    }),
    spell(
      inEachRank("conv_transpose", (spatialRank) => convolution(spatialRank, true)),
      { ...WEIGHTED, ...SLIDING, output_padding: "outputPadding", groups: "groups", dilation: "dilation" },
    ),
    spell(inEachRank("max_pool", pooling), {
      input: "input",
      ...WINDOW,
      dilation: "dilation",
      ceil_mode: "roundsUp",
      return_indices: "withoutIndices",
    }),
    spell(inEachRank("avg_pool", pooling), { input: "input", ...AVERAGING }),
    spell(
      {
        ...inEachRank("adaptive_avg_pool", adaptivePooling),
        ...inEachRank("adaptive_max_pool", adaptivePooling),
      },
      { input: "input", ...ADAPTIVE },
    ),
    spell(
      { grid_sample: gridSample },
      { input: "input", grid: "grid", mode: UNUSED, padding_mode: UNUSED, align_corners: UNUSED },
    ),
    spell({ cosine_similarity: cosineSimilarity }, { x1: "input", x2: "other", dim: "axis", eps: UNUSED }),
    spell(
      {
        mse_loss: elementLoss,
        l1_loss: elementLoss,
        binary_cross_entropy_with_logits: elementLoss,
        cross_entropy: classLoss,
        nll_loss: classLoss,
      },
      { input: "input", target: "target", reduction: keywordOnly("keepsElements") },
    ),
    spell({ interpolate }, { input: "input", ...RESAMPLING, antialias: UNUSED }),
    spell(
      { layer_norm: norms.layerNorm },
      { input: "input", normalized_shape: "lengths", weight: "weight", bias: UNUSED, eps: UNUSED },
    ),
    spell(
      { rms_norm: norms.rmsNorm },
      { input: "input", normalized_shape: "lengths", weight: "weight", eps: UNUSED },
    ),
    spell(
      { group_norm: norms.groupNorm },
      { input: "input", num_groups: "groups", weight: "weight", bias: UNUSED, eps: UNUSED },
    ),
    spell(
      { batch_norm: norms.batchNorm },
      {
        input: "input",
        running_mean: "runningMean",
        running_var: UNUSED,
        weight: "weight",
        bias: UNUSED,
        training: "training",
        momentum: UNUSED,
        eps: UNUSED,
      },
    ),
    spell(
      { instance_norm: norms.instanceNorm },
      { input: "input", weight: keywordOnly("weight"), bias: keywordOnly(UNUSED), eps: keywordOnly(UNUSED) },
    ),
    spell(
      { scaled_dot_product_attention: attention },
      {
        query: "input",
        key: "key",
        value: "value",
        attn_mask: "mask",
        dropout_p: "drops",
        is_causal: UNUSED,
        scale: UNUSED,
        enable_gqa: "sharesHeads",
      },
    ),
  ],
};

const modules: SpellingTable = {
  modules: ["nn"],
  spellings: [
    spell(
      { Linear: linearLayer },
      { in_features: "inputs", out_features: "outputs", bias: "hasBias", ...DTYPE },
    ),
    spell(
      { Embedding: embeddingLayer },
      {
        num_embeddings: "rows",
        embedding_dim: "width",
        padding_idx: UNUSED,
        max_norm: UNUSED,
        sparse: keywordOnly(UNUSED),
        ...DTYPE,
      },
    ),
    spell(inEachRank("Conv", convolutionLayer), {
      ...CHANNELS,
      dilation: "dilation",
      groups: "groups",
      bias: "hasBias",
      padding_mode: UNUSED,
      ...DTYPE,
    }),
    spell(
      inEachRank("ConvTranspose", (spatialRank) => convolutionLayer(spatialRank, true)),
      {
        ...CHANNELS,
        output_padding: "outputPadding",
        groups: "groups",
        bias: "hasBias",
        dilation: "dilation",
        ...DTYPE,
      },
    ),
    spell(inEachRank("MaxPool", poolingLayer), {
      ...WINDOW,
      dilation: "dilation",
      return_indices: "withoutIndices",
      ceil_mode: "roundsUp",
    }),
    spell(inEachRank("AvgPool", poolingLayer), AVERAGING),
    spell(
      {
        ...inEachRank("AdaptiveAvgPool", adaptivePoolingLayer),
        ...inEachRank("AdaptiveMaxPool", adaptivePoolingLayer),
      },
      ADAPTIVE,
    ),
    spell(
      {
        ...inEachRank("ZeroPad", (spatialRank) => paddingLayer(spatialRank, "constant")),
        ...inEachRank("ConstantPad", (spatialRank) => paddingLayer(spatialRank, "constant")),
        ...inEachRank("ReflectionPad", (spatialRank) => paddingLayer(spatialRank, "reflect")),
        ...inEachRank("ReplicationPad", (spatialRank) => paddingLayer(spatialRank, "edge")),
      },
      { padding: "widths", value: "value" },
    ),
    spell({ Upsample: upsampleLayer }, RESAMPLING),
    spell(
      { LayerNorm: norms.layerNormLayer, RMSNorm: norms.rmsNormLayer },
      { normalized_shape: "lengths", eps: "eps", elementwise_affine: "affine", bias: "hasBias", ...DTYPE },
    ),
    spell(
      { GroupNorm: norms.groupNormLayer },
      {
        num_groups: "groups",
        num_channels: "channels",
        eps: "eps",
        affine: "affine",
        bias: keywordOnly("hasBias"),
        ...DTYPE,
      },
    ),
    spell(
      {
        BatchNorm1d: norms.batchNormLayer(2, 3),
        BatchNorm2d: norms.batchNormLayer(4),
        BatchNorm3d: norms.batchNormLayer(5),
        ...inEachRank("InstanceNorm", norms.instanceNormLayer),
      },
      {
        num_features: "channels",
        eps: "eps",
        momentum: "momentum",
        affine: "affine",
        track_running_stats: "tracks",
        bias: keywordOnly("hasBias"),
        ...DTYPE,
      },
    ),
    spell(
      { MultiheadAttention: multiheadAttentionLayer },
      {
        embed_dim: "width",
        num_heads: "heads",
        dropout: UNUSED,
        bias: "hasBias",
        add_bias_kv: "addsKeys",
        add_zero_attn: "addsZeros",
        kdim: "keyWidth",
        vdim: "valueWidth",
        batch_first: "batchFirst",
        ...DTYPE,
      },
    ),
    spell(
      { TransformerEncoderLayer: encoderLayer },
      {
        d_model: "width",
        nhead: "heads",
        dim_feedforward: "hidden",
        dropout: UNUSED,
        activation: UNUSED,
        layer_norm_eps: UNUSED,
        batch_first: "batchFirst",
        norm_first: UNUSED,
        bias: "hasBias",
        ...DTYPE,
      },
    ),
    spell(
      { LSTM: recurrentLayer(LSTM), GRU: recurrentLayer(GRU) },
      { ...RECURRENT, num_layers: "layers", ...STACKED },
    ),
    spell(
      { RNN: recurrentLayer(PLAIN_RNN) },
      { ...RECURRENT, num_layers: "layers", nonlinearity: UNUSED, ...STACKED },
    ),
    spell(
      { LSTMCell: recurrentCell(LSTM), GRUCell: recurrentCell(GRU), RNNCell: recurrentCell(PLAIN_RNN) },
      { ...RECURRENT, bias: "hasBias", nonlinearity: UNUSED, ...DTYPE },
    ),
  ],
};

export const networks: SpellingTable[] = [functions, modules];
