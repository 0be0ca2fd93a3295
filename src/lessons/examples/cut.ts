import { FIRST_EXAMPLE } from "../first-example";
import { type Example, example } from "./example";

export const CUT_EXAMPLES: Example[] = [
  example("Ask for 6 pieces, get 5", FIRST_EXAMPLE),
  example("Fused QKV, by size 768", "x = torch.randn(12, 1024, 2304)", "q, k, v = x.split(768, dim=2)"),
  example("Fused QKV, by count 3", "x = torch.randn(12, 1024, 2304)", "q, k, v = x.chunk(3, dim=2)"),
  example(
    "Grouped-query attention",
    "qkv = torch.randn(1, 128, 6144)",
    "sizes = [4096, 1024, 1024]",
    "q, k, v = qkv.split(sizes, dim=-1)",
  ),
  example("An LSTM's four gates", "gates = torch.randn(32, 1024)", "i, f, g, o = gates.chunk(4, dim=1)"),
  example(
    "GEGLU",
    "x = torch.randn(2, 64, 2560)",
    "value, gate = x.chunk(2, dim=-1)",
    "y = value * F.gelu(gate)",
  ),
  example(
    "Rotary embeddings, by halves",
    "x = torch.arange(32).reshape(4, 8)",
    "x1, x2 = x.chunk(2, dim=-1)",
    "rotated = torch.cat((-x2, x1), dim=-1)",
  ),
  example(
    "Rotary embeddings, by pairs",
    "x = torch.arange(32).reshape(4, 8)",
    "even = x[..., ::2]",
    "odd = x[..., 1::2]",
  ),
  example(
    "Mamba-2, with two empty pieces",
    "p = torch.randn(1, 128, 3352)",
    "sizes = [0, 0, 1536, 1792, 24]",
    "z0, x0, z, xBC, dt = p.split(sizes, -1)",
  ),
  example("10 into 4 in PyTorch", "x = torch.arange(10)", "parts = torch.tensor_split(x, 4)"),
  example("10 into 4 in TensorFlow", "x = tf.range(10)", "parts = tf.split(x, 4)"),
  example("10 into 4 in ONNX", "x = np.arange(10)", "parts = onnx.Split(x, num_outputs=4, opset=18)"),
  example("11 into 5 by chunk", "x = np.arange(11)", "parts = torch7.chunk(x, 5)"),
  example("11 into 5 by chunk2", "x = np.arange(11)", "parts = torch7.chunk2(x, 5)"),
  example("5 into 10, with empty pieces", "x = np.arange(5)", "parts = torch7.chunk2(x, 10)"),
  example(
    "Unstack 2 × 3 into rows",
    "x = np.array([[1, 2, 3], [4, 5, 6]])",
    "rows = dfdx.unstack(x, axis=0)",
  ),
  example(
    "Unstack 2 × 3 into columns",
    "x = np.array([[1, 2, 3], [4, 5, 6]])",
    "columns = dfdx.unstack(x, axis=1)",
  ),
  example("200 into 40, by a size", "x = torch.randn(200, 10, 2, 2)", "parts = torch.split(x, 5, dim=0)"),
  example(
    "200 into 40, by a list",
    "x = torch.randn(200, 10, 2, 2)",
    "parts = torch.split(x, [5] * 40, dim=0)",
  ),
];
