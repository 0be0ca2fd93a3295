import { miniature } from "./miniature";
import type { GalleryQueries } from "./types";

export function galleryQueries(): GalleryQueries {
  return { miniature };
}
