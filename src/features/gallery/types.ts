import type { SceneLayer } from "../../figure/scene";
import type { View } from "../screen/types";

export interface GalleryQueries {
  /** A snippet's pieces in small, or else the shapes of its picture without the words. It has no paths when there is nothing to draw. */
  miniature(source: string, view: View): SceneLayer;
}
