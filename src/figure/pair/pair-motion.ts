import { routeBetween } from "../../core/partitions/route";
import { stepLabel } from "../../core/words";
import { namedShape } from "../caption";
import type { Mover, Rectangle, SceneMotion } from "../scene";
import type { Canvas, DrawnCell } from "../views/canvas";
import { wholeViewWithin } from "../views/cells-view";
import type { Room } from "../views/panel";
import { CELL_SIZES } from "./arrange-whole";
import type { DrawnPair } from "./drawn-pair";
import { shortName } from "./follow-elements";
import type { PairSubject, PairTensor } from "./pair-subject";

const MOST_BETWEEN = 6;
const MOST_CELLS_BETWEEN = 1200;

function stopOf(label: string, tensors: PairTensor[]): SceneMotion["stops"][number] {
  const shapes = tensors.map(
    ({ name, node }) => `${shortName(name)} ${namedShape(node.tensor.shape, node.axes)}`,
  );
  return { label: shortName(stepLabel(label)), description: shapes.join(", ") };
}

/** An element is known by its number, and a block of elements by its piece. */
function identityOf({ cell }: DrawnCell): string {
  return cell.pieces ? `piece ${cell.pieces[0]}` : `element ${cell.element}`;
}

function placeOf({ cell: { x, y, width, height } }: DrawnCell): Rectangle {
  return { x, y, width, height };
}

/** How each drawn element gets from one side to the other. The steps between are laid out in the middle. */
export function pairMotion(
  subject: PairSubject,
  pair: DrawnPair,
  [from, to]: [Canvas, Canvas],
  room: Room,
): SceneMotion | undefined {
  const starts = new Map(from.drawn.toReversed().map((start) => [identityOf(start), start]));
  const journeys = to.drawn.flatMap((end) => {
    const start = starts.get(identityOf(end));
    return start ? [{ start, end }] : [];
  });
  const [result] = subject.to;
  const [model] = pair.to;
  const [first] = journeys;
  if (!result || !model || !first) return undefined;

  const isFollowed =
    subject.to.length === 1 && first.end.index && result.node.tensor.size === to.drawn.length;
  const cellSizes = CELL_SIZES.filter((size) => size <= first.end.cell.height);
  const between = (isFollowed ? (subject.through ?? []) : []).slice(-MOST_BETWEEN).flatMap((step) => {
    const { shape, size } = step.node.tensor;
    const drawn = { ...model, shape, plane: pair.planeOf(step) };
    const view = size <= MOST_CELLS_BETWEEN && wholeViewWithin(drawn, room, cellSizes);
    return view ? [{ step, view, route: routeBetween(result.node, step.node) }] : [];
  });

  const movers = journeys.map(({ start, end }): Mover => {
    let place = placeOf(start);
    const places = [place];
    for (const { view, route } of between) {
      const [index] = end.index ? route(end.index) : [];
      // An element that takes another branch waits where it is.
      place =
        (index && view.locate(index, (room.width - view.width) / 2, (room.height - view.height) / 2)) ??
        place;
      places.push(place);
    }
    return { fill: end.fill, text: end.cell.text, places: [...places, placeOf(end)] };
  });
  // A move over several steps at once is not the work of the last alone.
  const skipsSteps = between.length < (subject.through?.length ?? 0);
  const outcome = subject.to.length > 1 ? "pieces" : result.name;
  const lastLabel = skipsSteps ? outcome : (result.operation ?? outcome);
  const stops = [
    stopOf(subject.from.map(({ name }) => name).join(", "), subject.from),
    ...between.map(({ step }) => stopOf(step.operation ?? step.name, [step])),
    stopOf(lastLabel, subject.to),
  ];
  return { stops, movers, leads: true };
}
