import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { openFile } from "../open-file";
import { readCell } from "../read-number";
import { rowsOf } from "./table-rows";

async function open(text, table, name = "table.csv") {
  const [entry] = await openFile(new File([text], name), { table });
  const values = [...(await entry.load()).values()];
  const [rows, columns] = entry.shape;
  return {
    ...entry,
    rows: Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns)),
  };
}

const CLEAN = [
  [1.5, -2, 1234.5],
  [4, 0.25, 6],
];

describe("a table as people save it gives the clean table", () => {
  test.each(
    Object.entries({
      commas: "1.5,-2,1234.5\n4,0.25,6\n",
      "commas and spaces": "1.5, -2, 1234.5\n4, 0.25, 6",
      tabs: "1.5\t-2\t1234.5\n4\t0.25\t6",
      "aligned with spaces and tabs": "  1.5   -2\t1234.5\n  4   0.25\t\t6  ",
      "old Mac line ends": "1.5,-2,1234.5\r4,0.25,6\r",
      "doubled line ends": "1.5,-2,1234.5\r\r\n4,0.25,6\r\r\n",
      "a byte-order mark and no header": "\ufeff1.5,-2,1234.5\r\n4,0.25,6\r\n",
      semicolons: "1.5;-2;1234.5\n4;0.25;6",
      "semicolons and decimal commas": "1,5;-2;1234,5\n4;0,25;6",
      "tabs and decimal commas": "1,5\t-2\t1234,5\n4\t0,25\t6",
      "spaces and decimal commas": "1,5 -2 1234,5\n4 0,25 6",
      "quoted decimal commas": '"1,5",-2,"1234,5"\n4,"0,25",6',
      "points between thousands": "1,5;-2;1.234,5\n4;0,25;6",
      "commas between thousands": '1.5,-2,"1,234.5"\n4,0.25,6',
      "spaces between thousands": "1,5;-2;1 234,5\n4;0,25;6",
      "narrow spaces between thousands": "1,5\t-2\t1\u202f234,5\n4\t0,25\t6",
      "apostrophes between thousands": "1.5;-2;1'234.5\n4;0.25;6",
      "signs and exponents": "+1.5,\u22122,1.2345E+03\n4.,.25,6e0",
      "full-width digits": "１．５,－２,１２３４．５\n４,０．２５,６",
      "a sep line": "sep=;\n1,5;-2;1234,5\n4;0,25;6",
      "a header": "a,b,c\n1.5,-2,1234.5\n4,0.25,6",
      "a header with a line break": '"height\n(cm)",b,c\n1.5,-2,1234.5\n4,0.25,6',
      "a header with inches": 'size 5",b,c 7"\n1.5,-2,1234.5\n4,0.25,6',
      "a header with a number": "a,b,2024\n1.5,-2,1234.5\n4,0.25,6",
      "a header with brackets": "a [cm],b [1],array(c)\n1.5,-2,1234.5\n4,0.25,6",
      "a header that is not UTF-8": Buffer.from("Größe;b;c\n1,5;-2;1234,5\n4;0,25;6", "latin1"),
      "a row of units": "a,b,c\ncm,-,kg\n1.5,-2,1234.5\n4,0.25,6",
      "a row of dashes for units": "a,b,c\n-,-,-\n1.5,-2,1234.5\n4,0.25,6",
      "a title": "Results, run 3\n\na;b;c\n1,5;-2;1234,5\n4;0,25;6",
      "a padded title": "Results,,\n,,\na,b,c\n1.5,-2,1234.5\n4,0.25,6",
      "a title and no header": "Run 3\n1.5 -2 1234.5\n4 0.25 6",
      "a title with a number": "Exported,2024\na,b,c\n1.5,-2,1234.5\n4,0.25,6",
      "a year for a title": "2024\na,b,c\n1.5,-2,1234.5\n4,0.25,6",
      "a footer": "1.5,-2,1234.5\n4,0.25,6\n\nSource: our survey",
      "empty rows": "\n\n1.5,-2,1234.5\n\n,,\n  \n4,0.25,6\n\n",
      "empty columns": ",1.5,,-2,1234.5,\n,4,,0.25,6,",
      "empty columns under a header": ";a;;b;c;\n;1,5;;-2;1234,5;\n;4;;0,25;6;",
      "an index": ",a,b,c\n0,1.5,-2,1234.5\n1,4,0.25,6",
      "an index of dates": ",a,b,c\n2024-01-01,1.5,-2,1234.5\n2024-01-02,4,0.25,6",
      "row names from R": '"a" "b" "c"\n"1" 1.5 -2 1234.5\n"2" 4 0.25 6',
      comments: '# it is 5" [1, 2]\n% b\n1.5,-2,1234.5\n// c\n4,0.25,6',
      "comments after the values": "1.5 -2 1234.5 # first\n4 0.25 6",
      Markdown: "| a | b | c |\n|---|--:|---|\n| 1.5 | -2 | 1234.5 |\n| 4 | 0.25 | 6 |",
      "a fence": "```csv\n1.5,-2,1234.5\n4,0.25,6\n```",
    }),
  )("%s", async (_, text) => {
    expect((await open(text)).rows).toEqual(CLEAN);
    expect((await open(text, undefined, "TABLE.TXT")).rows).toEqual(CLEAN);
  });

  test.each([
    ["1.234\n2.345", [[1.234], [2.345]]],
    ["1,5\n2\n3\n4,25", undefined],
    ["value;\n1,5;\n2,25;", [[1.5], [2.25]]],
    [
      "1,2\n3,4",
      [
        [1, 2],
        [3, 4],
      ],
    ],
    [
      "0,1,2\n3,4,5",
      [
        [0, 1, 2],
        [3, 4, 5],
      ],
    ],
    ["7", [[7]]],
    [
      "nan,-Inf\nTRUE,false",
      [
        [Number.NaN, Number.NEGATIVE_INFINITY],
        [1, 0],
      ],
    ],
  ])("%j", async (text, rows) => {
    if (rows) expect((await open(text)).rows).toEqual(rows);
    else await expect(open(text)).rejects.toThrow("Line 2");
  });

  test("any mix of these habits", async () => {
    const cell = fc.integer({ min: -400_000, max: 400_000 }).map((whole) => (2 * whole + 1) / 4);
    const table = fc
      .integer({ min: 2, max: 5 })
      .chain((width) =>
        fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 6 }),
      );
    const flags = Object.fromEntries(
      ["comma", "grouped", "title", "header", "index", "gaps", "mark"].map((flag) => [flag, fc.boolean()]),
    );
    const habits = fc.record({
      ...flags,
      separator: fc.constantFrom(",", ";", "\t"),
      end: fc.constantFrom("\n", "\r\n"),
    });
    const property = fc.asyncProperty(
      table,
      habits,
      async (rows, { comma, grouped, title, header, index, gaps, mark, separator, end }) => {
        const spell = (value) => value.toLocaleString(comma ? "de" : "en", { useGrouping: grouped });
        const lines = rows.map((row) => row.map(spell));
        if (header) lines.unshift(rows[0].map((_, column) => `name ${column}`));
        if (header && index)
          for (const [place, line] of lines.entries()) line.unshift(place ? String(place - 1) : "");
        if (title) lines.unshift(["Results for 2024"], []);
        const text = lines.map((line) =>
          line.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator),
        );
        expect((await open((mark ? "\ufeff" : "") + text.join(gaps ? end + end : end))).rows).toEqual(rows);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 1500 });
  });
});

describe("an ambiguous or faulty table gets a message that names the cause", () => {
  test.each([
    ["1,2,3\n4,,6", "Line 2 has an empty cell in column 2"],
    [",2,3\n4,5,6", "Line 1 has an empty cell in column 1"],
    ["a,b\n1,NA\n3,4", "Line 2 has “NA” in column 2 (“b”)"],
    ["a,b\n$1,$2\n3,4\n5,6", "Line 2 has “$1”"],
    ["loss\n#DIV/0!\n1.5\n2.5", "Line 2 has “#DIV/0!”"],
    ["loss\n(0.5)\n1.5\n2.5", "Line 2 has “(0.5)”"],
    ["loss\nabout 0.5\n1.5\n2.5", "Line 2 has “about 0.5”"],
    ["a,b\n(1),(2)\n3,4", "Line 2 has “(1)”"],
    ["1,2\n#N/A,4\n5,6", "Line 2 has “#N/A”"],
    ["1,2\n#DIV/0!,4\n5,6", "Line 2 has “#DIV/0!”"],
    ["1,2,3\n4,5\n6,7,8", "Line 2 ends after 2 cells"],
    ["1,2\n3,4,5\n6,7", "Line 1 ends after 2 cells"],
    ["1 2 3\n4 5 6\n7 8", "Line 3 ends after 2 cells"],
    ["1,x,3\n4,5,6\n7,8,9", "Line 1 has “x” in column 2"],
    ["1,x,y\n4,5,6\n7,8,9", "Line 1 has “x” in column 2"],
    ["1.5 kg,2.5 kg,3\n4,5,6\n7,8,9", "Line 1 has “1.5 kg”"],
    ["a,b,c\nx,y,3\n4,5,6\n7,8,9", "Line 2 has “x”"],
    ["1,2\n3,0x10", "Line 2 has “0x10”"],
    ["1,2\n3,4\nTotal,6", "Line 3 has “Total”"],
    ["a,b\n1,2\na,b\n3,4", "Line 3 has “a”"],
    ["1,2\nSecond run\n3,4", "Line 2 is “Second run”"],
    ['"a\nb",c\n1,2\n3,5%', "Line 4 has “5%”"],
    ["1.5;2\n3,5;4", "Line 1 has “1.5” with a decimal point, and line 2 has “3,5”"],
    ["1,234;5\n6;7", "Line 1 has “1,234”, which is ambiguous"],
    ["5;6\n7;1.234", "Line 2 has “1.234”, which is ambiguous"],
    ["1,05\n2,50", "Line 1 is “1,05”"],
    ["2023,2024\n1.5,2.5", "may be values or years"],
    ["weight\n1,5\n2,5", "Line 2 is “1,5”"],
    ["1,000.5,2\n3,050.25,4", "Line 1 has “1,000.5”"],
    ["a,b\n1,200.5,2\n3,450.25,4", "Line 1 names 2 columns, and line 2 has 3 cells"],
    ["a,b,c", "looks like a header, and no values follow"],
    ["1,2\n3,4.5-", "minus sign in front"],
    ["1,2\n3,(4.5)", "minus sign in front"],
    ["1,2\n3,#REF!", "spreadsheet's error"],
    [Buffer.from("\ufeff1,2\n3,4", "utf16le"), "UTF-8"],
    ["", "empty"],
    ["\n \n", "not a table of numbers"],
  ])("%j", async (text, message) => {
    await expect(open(text)).rejects.toThrow(message);
  });

  test.each([
    [
      "1,2\n,4",
      [
        [
          [1, 2],
          [Number.NaN, 4],
        ],
      ],
    ],
    ["1,234;5", [[[1234, 5]], [[1.234, 5]]]],
    [
      "1,05\n2,50",
      [
        [
          [1, 5],
          [2, 50],
        ],
        [[1.05], [2.5]],
      ],
    ],
    [
      "0,1\n2.5,3.5",
      [
        [[2.5, 3.5]],
        [
          [0, 1],
          [2.5, 3.5],
        ],
      ],
    ],
    [
      "name,a,b\nAda,1,2\nBo,3,4",
      [
        [
          [1, 2],
          [3, 4],
        ],
      ],
    ],
    [
      "a,b\n0,1,2\n1,3,4",
      [
        [
          [0, 1, 2],
          [1, 3, 4],
        ],
      ],
    ],
  ])("each reading that is offered for %j opens it", async (text, expected) => {
    const { readings } = await open(text).catch((error) => error);
    const opened = await Promise.all(readings.map(({ table }) => open(text, table)));
    expect(opened.map(({ rows }) => rows)).toEqual(expected);
  });

  test("a single column's name may hold a number", async () => {
    expect((await open("Results\nRun 1\n1.5\n2.5")).header).toEqual(["Run 1"]);
    expect((await open("Results\n\nmAP 0.5\n1.5\n2.5")).header).toEqual(["mAP 0.5"]);
    const doubtful = "Results\nmAP 0.5\n1.5\n2.5";
    const { readings } = await open(doubtful).catch((error) => error);
    expect((await open(doubtful, readings[0].table)).rows).toEqual([[1.5], [2.5]]);
  });

  test("two columns of whole numbers say how their commas were read", async () => {
    expect((await open("1,5\n2,25")).remarks).toEqual([expect.stringContaining("decimal marks")]);
  });

  test("what was skipped or rounded is said", async () => {
    const { remarks, header } = await open("Title\n;a;b;c\n0;1,5;9007199254740993;\n1;2;3;");
    expect(header).toEqual(["a", "b"]);
    expect(remarks.join(" ")).toMatch(/Line 2 is the header.*line 1.*row labels.*“c”.*decimal marks.*rounds/);
  });
});

describe("a row without values is left out with a remark", () => {
  test.each([
    ["1,2\n,\n3,4", "1 empty row (line 2)"],
    ["a;b\n1;2\n;\n;\n3;4\n;\n", "2 empty rows (lines 3, 4)"],
    ["1\t2\n\t\n3\t4", "1 empty row (line 2)"],
    ["height\n1.5\n\n2.5\n\n", "1 empty row (line 3)"],
    [`1${"\n".repeat(9)}2`, "8 empty rows (lines 2, 3, 4, 5, 6 and 3 more)"],
  ])("%j", async (text, remark) => {
    const { shape, remarks } = await open(text);
    expect(shape[0]).toBe(2);
    expect(remarks).toContainEqual(expect.stringContaining(`${remark}, so the later rows move up`));
  });

  test.each(["1.5,2\n\n3,4", "\n1.5\n2.5\n\n\n", "1.5,2\n3,4\n,\n,"])("%j shifts no row", async (text) => {
    expect((await open(text)).remarks).toEqual([]);
  });
});

describe("what the first rows do not show", () => {
  const many = (line) => `${line}\n`.repeat(300);

  test("a late decimal comma settles the earlier cells", async () => {
    const { rows } = await open(`${many("1.234;5")}2,5;6`);
    expect([rows[0], rows.at(-1)]).toEqual([
      [1234, 5],
      [2.5, 6],
    ]);
    await expect(open(`${many("1.5;5")}2,5;6`)).rejects.toThrow("line 301 has “2,5” with a decimal comma");
  });

  test("a column that is filled late is missing from the earlier rows", async () => {
    const text = `${many("1,,3")}4,5,6`;
    await expect(open(text)).rejects.toThrow("Line 1 has an empty cell in column 2");
    const { rows } = await open(text, { missingAsNaN: true });
    expect([rows[0], rows.at(-1)]).toEqual([
      [1, Number.NaN, 3],
      [4, 5, 6],
    ]);
  });

  test("the far columns of a wide table are held to the same rules", async () => {
    const row = [...Array(5000).keys()].map((column) => column + 0.5);
    const names = row.map((_, column) => `"c${column}"`);
    const labelled = await open(`${names}\n"1",${row}\n"2",${row}`);
    expect([labelled.rows, labelled.header.at(-1)]).toEqual([[row, row], "c4999"]);
    expect((await open(`${row},,7\n${row},,7`)).rows[1]).toEqual([...row, 7]);
    await expect(open(`${row}\n${row.with(4000, "")}`)).rejects.toThrow(
      "Line 2 has an empty cell in column 4001",
    );
    await expect(open(`${row}\n${row.slice(1)}`)).rejects.toThrow("Line 2 ends after 4,999 cells");
  });
});

test("a cell is the very float64 that JavaScript reads", () => {
  const spellings = fc.tuple(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
    fc.nat(20),
  );
  const property = fc.property(spellings, ([any, modest, digits]) => {
    for (const cell of [
      String(any),
      any.toExponential(digits),
      String(modest),
      modest.toFixed(digits),
      Math.sin(modest).toExponential(digits),
    ]) {
      expect(readCell(cell, ".")).toBe(Number(cell));
      expect(readCell(cell.replace(".", ","), ",")).toBe(Number(cell));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});

test("the cells that Papa Parse writes are read back, whatever quotes and separators they hold", () => {
  const inside = fc.string({ unit: fc.constantFrom(...'1a,;". \t'), maxLength: 5 });
  const rows = fc.array(
    fc.array(
      inside.map((text) => `a${text}1`),
      { minLength: 1 },
    ),
    { minLength: 1 },
  );
  const property = fc.property(rows, fc.constantFrom(",", ";", "\t", "::"), (cells, delimiter) => {
    const text = Papa.unparse(cells, { delimiter });
    expect([...rowsOf(text, delimiter)].map((row) => row.cells)).toEqual(cells);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
