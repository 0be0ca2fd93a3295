import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PIECE_COLOURS, pieceFill, pieceInk, REPEATED_COLOURS } from "./palette";
import { FILE_COLOURS } from "./svg-file";

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const VISIONS = {
  "full colour vision": [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.052],
  deuteranopia: [0.3673, 0.8606, -0.228, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
  tritanopia: [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
};
const TO_RELATIVE_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const apply = (matrix, colour) =>
  [0, 3, 6].map((row) =>
    colour.reduce((total, channel, column) => total + matrix[row + column] * channel, 0),
  );

const linear = (hex) =>
  [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));

function lab(hex, vision) {
  const seen = apply(vision, linear(hex)).map((channel) => Math.min(Math.max(channel, 0), 1));
  const [x, y, z] = apply(TO_RELATIVE_XYZ, seen).map((part) =>
    part > 0.008856 ? Math.cbrt(part) : 7.787 * part + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function difference(first, second, vision) {
  const other = lab(second, vision);
  return Math.hypot(...lab(first, vision).map((part, at) => part - other[at]));
}

function contrast(...colours) {
  const luminances = colours.map((hex) => apply(TO_RELATIVE_XYZ, linear(hex))[1] + 0.05);
  return Math.max(...luminances) / Math.min(...luminances);
}

test("the simulation confuses red with green, as a deuteranope does", () => {
  expect(difference("#c04040", "#708030", VISIONS["full colour vision"])).toBeGreaterThan(60);
  expect(difference("#c04040", "#708030", VISIONS.deuteranopia)).toBeLessThan(9);
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
});

describe.each(["light", "dark"])("the %s palette", (theme) => {
  const colours = PIECE_COLOURS.map((colour) => colour[theme]);
  const { surface, ink } = FILE_COLOURS[theme];

  test.each(Object.entries(VISIONS))("tells every two fills apart under %s, neighbours best", (_, vision) => {
    const repeated = colours.slice(0, REPEATED_COLOURS);
    for (const [place, { fill }] of repeated.entries())
      expect(difference(fill, repeated.at(place - 1).fill, vision)).toBeGreaterThan(14);
    for (const [place, { fill }] of colours.entries()) {
      for (const other of colours.slice(0, place))
        expect(difference(fill, other.fill, vision)).toBeGreaterThan(9);
    }
  });

  test("keeps values and names at 4.5:1 or more", () => {
    for (const colour of colours) {
      expect(contrast(ink, colour.fill)).toBeGreaterThan(4.5);
      expect(contrast(colour.ink, surface)).toBeGreaterThan(4.5);
    }
  });
});

test("a file has the page's colours", () => {
  const sheet = readFileSync("src/ui/styles/base.css", "utf8");
  for (const [tone, light] of Object.entries(FILE_COLOURS.light)) {
    expect(sheet).toContain(`--${tone}: light-dark(${light}, ${FILE_COLOURS.dark[tone]});`);
  }
});

test("colours repeat along the pieces", () => {
  expect([pieceFill(1), pieceInk(7)]).toEqual(["var(--piece-1-fill)", "var(--piece-1-ink)"]);
});
