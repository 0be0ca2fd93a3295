// Just enough of ONNX's protocol buffers to write a graph that splits its input. The numbers are field tags.
const varint = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...varint(number >>> 7)]);
const integer = (tag, number) => [tag << 3, ...varint(number)];
const text = (tag, string) => message(tag, [...new TextEncoder().encode(string)]);

function message(tag, ...fields) {
  const bytes = fields.flat();
  return [...varint((tag << 3) | 2), ...varint(bytes.length), ...bytes];
}

const ELEMENT_TYPES = { float32: 1, uint8: 2 };
const INT_ATTRIBUTE = [...varint(20 << 3), 2];

export function splitModel({ dtype, axis, transposed }, outputs) {
  const value = (tag, name) =>
    message(tag, text(1, name), message(2, message(1, integer(1, ELEMENT_TYPES[dtype]))));
  const attribute = (name, number) => message(5, text(1, name), integer(3, number), INT_ATTRIBUTE);
  const graph = message(
    7,
    transposed ? message(1, text(1, "x"), text(2, "turned"), text(4, "Transpose")) : [],
    message(
      1,
      text(1, transposed ? "turned" : "x"),
      outputs.flatMap((name) => text(2, name)),
      text(4, "Split"),
      attribute("axis", axis),
      attribute("num_outputs", outputs.length),
    ),
    text(2, "split"),
    value(11, "x"),
    outputs.flatMap((name) => value(12, name)),
  );
  return Uint8Array.from([...integer(1, 8), ...message(8, integer(2, 18)), ...graph]);
}
