import { deviceCount } from "../../core/sharding/mesh";
import { formatShape, plural } from "../../core/words";
import { nameAndShape } from "../caption";
import { mutedLabel } from "../labels";
import type { Scene } from "../scene";
import { Canvas } from "../views/canvas";
import { NO_PANEL, titlePanel, underTitle } from "../views/panel";
import { drawTwoSides, LEAST_WIDTH, sizeOfBoth } from "../views/two-sides";
import { dealtCells } from "./dealt-cells";
import { deviceGrid } from "./device-grid";
import { ownerTiles } from "./owner-tiles";
import { MOST_DEVICES, type ShardSubject } from "./shard-subject";

const BESIDE_FROM = 700;
/** Beside the tensor, more devices than this would make the picture too tall. */
const MOST_BESIDE = 12;
const TENSOR_SHARE = 0.34;
const ARROW_ROOM = 58;
const MOST_TENSOR_WIDTH = 520;
const MAPS_FROM = 420;

/** The tensor tiled by owner, beside the devices. Its cost does not grow with the mesh. */
export function layoutShards(subject: ShardSubject, width: number): Scene {
  const { name, axes, dtype, sharding, holder, isRefused } = subject;
  const { shape, mesh, cuts } = sharding;
  const room = Math.max(width, LEAST_WIDTH);
  const count = deviceCount(mesh);
  const isStacked = room < BESIDE_FROM || (count > MOST_BESIDE && count <= MOST_DEVICES);
  const tensorRoom = isStacked ? Math.min(room, MOST_TENSOR_WIDTH) : Math.floor(room * TENSOR_SHARE);
  const deviceRoom = isStacked ? room : room - tensorRoom - ARROW_ROOM;
  const strided = cuts.findIndex((each) =>
    subject.isDealt ? each.count === count : (each.at(0).step ?? 1) > 1,
  );
  const stridedCuts = cuts[strided];
  const devices =
    isRefused || count === 0
      ? undefined
      : deviceGrid(subject, deviceRoom, !stridedCuts && deviceRoom >= MAPS_FROM);
  const tensor = stridedCuts
    ? dealtCells(subject, strided, stridedCuts, tensorRoom)
    : ownerTiles(subject, devices?.shown ?? [], devices ? tensorRoom : Math.min(room, MOST_TENSOR_WIDTH));
  const title = titlePanel(
    [{ words: { text: holder.title, size: 14, tone: "ink", bold: true, prose: true } }],
    deviceRoom,
  );
  const heading = [
    ...nameAndShape(name, shape, axes, tensorRoom),
    ...(dtype ? [{ words: mutedLabel(dtype) }] : []),
  ];
  const sides = {
    from: underTitle(titlePanel(heading, tensorRoom), tensor),
    to: devices ? underTitle(title, devices) : NO_PANEL,
    isStacked,
  };
  sides.isStacked ||= sizeOfBoth(sides).width > room;
  return {
    ...drawTwoSides(sides, [new Canvas(), new Canvas()], room),
    description: `${name}, of shape ${formatShape(shape)}, shared out over ${plural(count, holder.noun, holder.title.toLowerCase())}.`,
    identity: `shards ${mesh.sizes} ${JSON.stringify(sharding.cutBy)}`,
    handles: [],
  };
}
