import type { ReactElement } from "react";

export function ColumnHeads({ titles }: { titles: string[] }): ReactElement {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}
