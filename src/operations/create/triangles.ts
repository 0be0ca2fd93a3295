import { denseTensor } from "../../core/moves/dense";
import { defineOperation } from "../define";
import { integer, optional, optionalDtype } from "../parameters";
import { tensorValue } from "../tensor-node";

const MATRIX = { rows: integer, columns: optional(integer), diagonal: optional(integer, 0) };

export const lowerOnes = defineOperation({
  summary: "A matrix with ones on and below a diagonal, and zeros elsewhere.",
  parameters: { ...MATRIX, dtype: optionalDtype },
  declines: ({ rows, columns = rows }) => rows < 0 || columns < 0,
  result({ rows, columns = rows, diagonal, dtype }, context) {
    const at = ([row = 0, column = 0]: number[]): number => Number(column - row <= diagonal);
    const matrix = denseTensor([rows, columns], dtype ?? context.dialect.float, { cost: 0, at });
    return context.create(matrix, "literal");
  },
});

function triangleIndices(summary: string, keeps: (offset: number, diagonal: number) => boolean) {
  return defineOperation({
    summary,
    parameters: MATRIX,
    declines: ({ rows, columns = rows }) => rows < 1 || columns < 1,
    layoutKnown: "always",
    result({ rows, columns = rows, diagonal }, context) {
      context.invocation.spend(rows * columns);
      const kept: number[][] = [];
      for (let row = 0; row < rows; row++)
        for (let column = 0; column < columns; column++)
          if (keeps(column - row, diagonal)) kept.push([row, column]);
      const items = [0, 1].map((axis) => {
        const at = ([place = 0]: number[]): number => kept[place]?.[axis] ?? 0;
        const indices = denseTensor([kept.length], context.dialect.int, { cost: 0, at });
        return tensorValue(context.create(indices, "literal"));
      });
      return { kind: "tuple", items };
    },
  });
}

export const lowerIndices = triangleIndices(
  "The rows and the columns of the elements on and below a diagonal.",
  (offset, diagonal) => offset <= diagonal,
);
export const upperIndices = triangleIndices(
  "The rows and the columns of the elements on and above a diagonal.",
  (offset, diagonal) => offset >= diagonal,
);
