/** What the playground opens with. It stands apart from the other examples, which load on demand. */
export const FIRST_EXAMPLE = "x = torch.arange(60).reshape(2, 3, 10)\nparts = torch.chunk(x, 6, dim=-1)";
