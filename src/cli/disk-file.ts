import type { FileHandle } from "node:fs/promises";

/**
 * As much of a File as the readers use, read from the disk on demand.
 * Node's own `openAsBlob` counts in 32 bits, so it takes a checkpoint of over 4 GiB for a cut-off one.
 */
export function diskFile(handle: FileHandle, name: string, size: number, start = 0): File {
  async function arrayBuffer(): Promise<ArrayBuffer> {
    const { buffer } = await handle.read(new Uint8Array(size), 0, size, start);
    return buffer.buffer;
  }
  const file: Partial<File> = {
    name,
    size,
    arrayBuffer,
    text: async () => new TextDecoder().decode(await arrayBuffer()),
    slice: (from = 0, to = size) =>
      diskFile(handle, name, Math.max(Math.min(to, size) - from, 0), start + from),
  };
  return file as File;
}
