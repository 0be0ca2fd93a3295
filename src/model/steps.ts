import type { Layer } from "./scene";
import type { View } from "./screen";

/** A tensor in small, with each element in the colour of the piece that it goes to or came from. */
export interface Thumbnail {
  width: number;
  height: number;
  layer: Layer;
  /** The pieces whose colours it shows. */
  pieces: number[];
  /** For a tensor too large to draw whole, the axes along which it was sampled. */
  sampled?: number[];
}

export interface StepCard {
  operation: string;
  name?: string;
  shape: string;
  thumbnail: Thumbnail;
  /** The thumbnail in words. */
  description: string;
  /** It is the input of the split. */
  split: boolean;
}

/** Steps of which each is made from the one before. */
export interface StepChain {
  /** What the first is made from. */
  from: { name: string; piece?: number }[];
  cards: StepCard[];
}

export interface Steps {
  /** Empty when the snippet only makes a tensor and splits it. */
  chains: StepChain[];
  /** Some steps lie too far from the split to be shown. */
  partial: boolean;
}

export interface StepsQueries {
  /** The steps before and after the focused split. */
  steps(source: string, view: View): Steps;
}
