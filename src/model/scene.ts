/** A picture as plain shapes, in pixels. */
export interface Scene {
  width: number;
  height: number;
}
