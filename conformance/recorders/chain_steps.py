"""What a random chain is made of, in each framework. `Blanks` in chains.py fills the braces."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Vocabulary:
    """Each field lists templates, separated by semicolons or line ends."""

    module: str
    dtypes: str
    starts: str
    steps: str
    split: str
    writes: str = ""
    operators: str = "+; +; -; *; *; /; //; %; **"


ANY_STEPS = """
x[{index}]; x[{index}]; x[{index}]; x {operator} {number}; {number} {operator} x; x {operator} x; -x; x > 3
x {operator} M.ones({partner}, dtype={dtype}); x {operator} M.ones({partner}, dtype=x.dtype)
x @ M.ones(({last}, 3), dtype=x.dtype); M.zeros_like(x); M.ones_like(x, dtype={dtype}); M.exp(x); M.abs(x)
M.reshape(x, ({reshaped},)); M.stack([x, x + 1], {new_axis}); M.stack([x, x[{index}]])
M.broadcast_to(x, ({widened},)); M.squeeze(x); M.squeeze(x, {axis}); M.tile(x, ({times},))
"""
EINOPS_STEPS = (
    "einops.rearrange(x, {pattern}); einops.rearrange(x, {pattern}); einops.repeat(x, {repeating})\n"
)
ARRAY_STARTS = """
M.reshape(M.arange({size}), {shape}); M.reshape(M.arange({size}), {shape}); M.arange({range}); M.eye({count})
M.reshape(M.arange({size}, dtype={dtype}), {shape}); M.zeros({shape}); M.ones({shape}, dtype={dtype})
M.full({shape}, {number}); M.array({nested}); M.array({nested}, dtype={dtype}); M.linspace(0, 8, 5)
"""
ARRAY_STEPS = """
M.transpose(x); M.transpose(x, ({order},)); M.swapaxes(x, {axis}, {axis}); M.moveaxis(x, {axis}, {axis})
M.expand_dims(x, {new_axis}); M.concatenate([x, x * 2], axis={axis})
M.concatenate([x, x[{index}]], axis={axis})
M.repeat(x, 2, axis={axis}); M.repeat(x, 2); M.cumsum(x, axis={axis}); M.cumsum(x); M.sum(x, axis={axis})
M.max(x, axis={axis}, keepdims=True); M.mean(x, axis={axis}); M.maximum(x, {number}); M.array([x, x])
"""
ARRAY_METHODS = """
x.T; x.reshape({reshaped}); x.transpose({order}); x.flatten(); x.astype({dtype}); x.sum({axis}); M.asarray(x)
x[:, [1, 0]]; x[..., M.array([0, -1, 0])]
"""
NUMPY_STEPS = (
    "x.ravel(); x.copy(); M.copy(x); M.flip(x, {axis}); M.hstack([x, x]); M.vstack([x, x]); M.array(x)\n"
)
REBINDINGS = "x {operator}= {number}; x {operator}= x; x[0] = {number}"
ARRAY_WRITES = f"{REBINDINGS}; x[{{index}}] = {{number}}; x[{{index}}] += 1"
PLAIN_DTYPES = "M.float32; M.float32; M.float16; M.int32; M.int64; M.uint8; M.int8"

VOCABULARIES = {
    "torch": Vocabulary(
        "torch",
        f"{PLAIN_DTYPES}; M.float64; M.long; M.bool",
        """
        M.arange({size}).reshape({shape}); M.arange({size}).view({shape}); M.arange({range}); M.eye({count})
        M.arange({size}, dtype={dtype}).reshape({shape}); M.zeros({shape}); M.full({shape}, {number})
        M.tensor({nested}); M.Tensor({nested}); M.linspace(0, 8, 5); M.ones({shape}, requires_grad=True)
        M.ones({shape}, requires_grad=True) * 2; M.arange({size}.0, requires_grad=True).reshape({shape}) + 1
        """,
        ANY_STEPS
        + EINOPS_STEPS
        + """
        x.view({reshaped}); x.view({reshaped}); x.reshape({reshaped}); x.flatten(); x.flatten({axis}); x.t()
        x.flatten({axis}, {axis}); x.unflatten({axis}, (2, -1)); x.transpose({axis}, {axis}); x.mT; x.ravel()
        x.permute({order}); x.permute({order}); x.permute({order}); x.movedim({axis}, {axis}); x.flip({axis})
        x.unsqueeze({new_axis}); x.expand({widened}); x.contiguous(); x.clone(); x.detach(); x.float()
        x.to({dtype}); x.long(); M.cat([x, x * 2], dim={axis}); M.cat((x, x[{index}]), {axis})
        M.hstack([x, x])
        M.vstack([x, x]); x.repeat({times}); x.repeat_interleave(2, dim={axis}); x.cumsum({axis})
        x.sum({axis})
        x.mean({axis}, keepdim=True); x.amax({axis}); M.sigmoid(x); M.nn.functional.gelu(x); x.relu()
        x.softmax({axis}); x.select({axis}, 0); x[:, [1, 0]]; x[..., M.tensor([0, -1, 0])]
        M.nn.Linear({last}, 6)(x); M.from_numpy(x.numpy()); x {operator} M.tensor({number})
        x.chunk(2, {axis})[-1]; x.tensor_split(2, {axis})[0]; x.unbind({axis})[0]; x.split(2, {axis})[0]
        """,
        "x.chunk({count}, {good_axis}); M.tensor_split(x, {count}, {good_axis}); x.unbind({good_axis})",
        ARRAY_WRITES
        + """
        x.mul_(2); x.zero_(); x.fill_(3); x.relu_(); x.copy_(M.ones({partner})); x.requires_grad_()
        x += M.ones({partner}, requires_grad=True); M.nn.functional.relu(x, inplace=True)
        with M.no_grad(): x += 1; with M.no_grad(): x = x[{index}]; with M.no_grad(): x = x * 2
        """,
    ),
    "numpy": Vocabulary(
        "np",
        f"{PLAIN_DTYPES}; float; int; bool; 'float32'",
        ARRAY_STARTS,
        ANY_STEPS + ARRAY_STEPS + ARRAY_METHODS + NUMPY_STEPS + "M.ascontiguousarray(x); x.T; x.T",
        "M.array_split(x, {count}, axis={good_axis})",
        f"{ARRAY_WRITES}; x.fill(3)",
    ),
    "jax": Vocabulary(
        "jnp",
        f"{PLAIN_DTYPES}; float; int; bool",
        ARRAY_STARTS,
        ANY_STEPS
        + ARRAY_STEPS
        + ARRAY_METHODS
        + NUMPY_STEPS
        + "jax.nn.gelu(x); jax.nn.softmax(x, axis={axis})",
        "M.array_split(x, {count}, axis={good_axis})",
        REBINDINGS,
    ),
    "mlx": Vocabulary(
        "mx",
        PLAIN_DTYPES,
        ARRAY_STARTS,
        ANY_STEPS
        + ARRAY_STEPS
        + ARRAY_METHODS
        + "M.sigmoid(x); M.flatten(x, {axis}); M.unflatten(x, {axis}, (2, -1))",
        "M.split(x, [1], axis={good_axis})",
        ARRAY_WRITES,
        operators="+; +; -; *; *; /; //; %",  # An integer to a negative power never returns.
    ),
    "keras": Vocabulary(
        "keras.ops",
        "'float32'; 'float16'; 'int32'; 'int64'",
        ARRAY_STARTS,
        ANY_STEPS
        + ARRAY_STEPS
        + "M.cast(x, {dtype}); M.gelu(x); M.flip(x, {axis}); M.hstack([x, x]); M.ravel(x)",
        "M.split(x, [1], axis={good_axis})",
    ),
    "tensorflow": Vocabulary(
        "tf",
        "M.float32; M.float16; M.float64; M.int32; M.int64",
        """
        M.reshape(M.range({size}), {shape}); M.reshape(M.range({size}, dtype=M.float32), {shape})
        M.eye({count})
        M.range({range}); M.zeros({shape}); M.ones({shape}, {dtype}); M.fill({shape}, {number})
        M.constant({nested}); M.constant({number}, shape={shape}); M.linspace(0.0, 8.0, 5)
        M.linspace(0, 8, 5)
        """,
        ANY_STEPS
        + """
        M.transpose(x); M.transpose(x, [{order}]); M.expand_dims(x, {new_axis}); M.cast(x, {dtype})
        M.nn.gelu(x)
        M.concat([x, x * 2], {axis}); M.concat([x, x[{index}]], {axis}); M.repeat(x, 2, axis={axis})
        M.nn.relu(x)
        M.cumsum(x, {axis}); M.reduce_sum(x, {axis}); M.reduce_mean(x, {axis}, keepdims=True); M.identity(x)
        M.reverse(x, [{axis}]); M.reshape(x, [M.shape(x)[0], -1]); M.nn.softmax(x, {axis})
        """,
        "M.split(x, [1, -1], axis={good_axis}); M.unstack(x, axis={good_axis})",
        REBINDINGS,
    ),
}
