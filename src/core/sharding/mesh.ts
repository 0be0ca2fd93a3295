import { LIMITS, LimitError } from "../limits";
import { elementCount } from "../tensor/shape";
import { formatCount } from "../words";

/** Devices in a grid. A device's place is its position in that grid, in row-major order. */
export interface Mesh {
  sizes: number[];
  /** One for each axis, or none at all. */
  names: string[];
  /** The device at each place, when they are not simply 0, 1, 2 and so on. */
  order?: { devices: number[]; placesByDevice: number[] };
}

export function checkDeviceCount(count: number): void {
  if (count > LIMITS.devices)
    throw new LimitError(
      `This mesh has more than ${formatCount(LIMITS.devices)} devices, which is the limit.`,
    );
}

export function createMesh(sizes: number[], names: string[] = [], devices: number[] = []): Mesh {
  checkDeviceCount(elementCount(sizes));
  if (devices.every((device, place) => device === place)) return { sizes, names };
  const placesByDevice = [...devices.keys()].sort(
    (one, other) => (devices[one] ?? 0) - (devices[other] ?? 0),
  );
  return { sizes, names, order: { devices, placesByDevice } };
}

export function deviceCount({ sizes }: Mesh): number {
  return elementCount(sizes);
}

export function deviceAt({ order }: Mesh, place: number): number {
  return order?.devices[place] ?? place;
}

/** Pieces are listed in device order, so this is the place of the device with the nth lowest number. */
export function placeOfPiece({ order }: Mesh, piece: number): number {
  return order?.placesByDevice[piece] ?? piece;
}

export function pieceAtPlace({ order }: Mesh, place: number): number {
  return order ? order.placesByDevice.indexOf(place) : place;
}

/** Undefined for a device that is not in the mesh. */
export function placeOfDevice(mesh: Mesh, device: number): number | undefined {
  const place = mesh.order?.devices.indexOf(device) ?? device;
  return place >= 0 && place < deviceCount(mesh) ? place : undefined;
}

export function meshAxisName({ names }: Mesh, axis: number): string {
  return names[axis] ?? `mesh axis ${axis}`;
}
