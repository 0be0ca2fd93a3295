import { partsIn } from "../../core/axes/holdings";
import type { Makeup } from "../../core/axes/makeup";
import { mutedLabel, shorten, textWidth } from "../labels";
import { addBox, fillOf, LOOKS } from "../looks";
import type { Look, Rectangle, SceneLayer } from "../scene";
import { type TierSegment, tiersOf } from "./tiers";

const NARROWEST_SEGMENT = 5;
const TIER_HEIGHT = { parts: 46, items: 26, summary: 20 };
export const TIER_GAP = 6;
/** Words keep clear of the edges of their box, and a digit or two may nearly fill it. */
const TEXT_MARGIN = { eachCharacter: 2, most: 10 };

/** An axis laid along the width of a picture, to scale. */
export class RulerScale {
  /** The room for the names of the tiers. */
  readonly left: number;
  readonly pitch: number;
  private readonly parts: string[];

  constructor(
    readonly makeup: Makeup,
    readonly width: number,
    parts?: string[],
  ) {
    this.left = width < 480 ? 48 : 72;
    this.pitch = (width - this.left) / makeup.length;
    this.parts = parts ?? [...partsIn(makeup).keys()];
  }

  pixelAt(position: number): number {
    return this.left + position * this.pitch;
  }

  boxOf({ start, stop }: Omit<TierSegment, "text">, y: number, height: number): Rectangle {
    const width = (stop - start) * this.pitch;
    const gap = Math.min(width / 5, 2);
    return { x: this.pixelAt(start) + gap / 2, y, width: width - gap, height };
  }

  /** A part has one colour wherever it is drawn. */
  lookOfPart(name: string): Look {
    return this.parts.includes(name) ? { fill: fillOf(this.parts.indexOf(name)) } : LOOKS.plain;
  }

  addRowName(layer: SceneLayer, text: string, y: number): void {
    const words = shorten({ ...mutedLabel(text, true), size: 12 }, this.left - 4);
    layer.labels.push({ ...words, x: 0, y, anchor: "start" });
  }
}

/** Writes in a box the first of these texts that fits. */
export function addFitting(layer: SceneLayer, { x, y, width, height }: Rectangle, texts: string[]): void {
  const words = texts
    .flatMap((text) => [12, 10].map((size) => ({ text, size })))
    .find(
      (fit) =>
        textWidth(fit) + Math.min(fit.text.length * TEXT_MARGIN.eachCharacter, TEXT_MARGIN.most) <= width,
    );
  if (words)
    layer.labels.push({ ...words, tone: "ink", x: x + width / 2, y: y + height / 2, anchor: "middle" });
}

/** What is left of a part's name without what all the names share: `q` of `wq`. */
function initialOf(name: string, names: string[]): string {
  const place = [...name].findIndex((letter, at) => names.some((other) => other[at] !== letter));
  return name.charAt(Math.max(place, 0));
}

function widerSide({ start, stop }: TierSegment, cut: number): Omit<TierSegment, "text"> {
  return cut - start > stop - cut ? { start, stop: cut } : { start: cut, stop };
}

interface TierOptions {
  /** Where a cut that should not be there falls inside a segment of the tier with this label. */
  breakIn?(label: string, segment: TierSegment): number | undefined;
  onSegment?(segment: TierSegment, box: Rectangle): void;
}

/** Draws a tier for each factor or part from `top` down, and says where they end. */
export function drawTiers(
  layer: SceneLayer,
  scale: RulerScale,
  top: number,
  options: TierOptions = {},
): number {
  let y = top;
  for (const { label, holdsParts, segments, summary } of tiersOf(
    scale.makeup,
    NARROWEST_SEGMENT / scale.pitch,
  )) {
    let height = holdsParts ? TIER_HEIGHT.parts : TIER_HEIGHT.items;
    if (segments.length === 0) {
      height = TIER_HEIGHT.summary;
      const band = scale.boxOf({ start: 0, stop: scale.makeup.length }, y, height);
      addBox(layer, LOOKS.gap, band);
      layer.labels.push({
        ...shorten(mutedLabel(summary ?? "", true), band.width),
        x: band.x + 6,
        y: y + height / 2,
        anchor: "start",
      });
    }
    scale.addRowName(layer, label, y + height / 2);
    const names = [...new Set(segments.map(({ text }) => text))];
    for (const segment of segments) {
      const box = scale.boxOf(segment, y, height);
      const look = holdsParts ? scale.lookOfPart(segment.text) : LOOKS.plain;
      const cut = options.breakIn?.(label, segment);
      addBox(layer, cut === undefined ? look : LOOKS.leftOver, box, 3);
      addFitting(
        layer,
        cut === undefined ? box : scale.boxOf(widerSide(segment, cut), y, height),
        holdsParts ? [segment.text, initialOf(segment.text, names)] : [segment.text],
      );
      options.onSegment?.(segment, box);
    }
    y += height + TIER_GAP;
  }
  return y;
}
