import { attention } from "./course/attention";
import { axes } from "./course/axes";
import { catOrStack } from "./course/cat-or-stack";
import { bug } from "./course/find-the-bug";
import { fusedShards } from "./course/fused-shards";
import { gates } from "./course/gates";
import { heads } from "./course/heads";
import { inverses } from "./course/inverses";
import { kernel } from "./course/kernel";
import { meanings } from "./course/meanings";
import { parallelism } from "./course/parallelism";
import { patches } from "./course/patches";
import { porting } from "./course/porting";
import { remainders } from "./course/remainders";
import { reshapeOrTranspose } from "./course/reshape-or-transpose";
import { sharding } from "./course/sharding";
import { unequal } from "./course/unequal";
import { views } from "./course/views-and-copies";
import { windows } from "./course/windows";
import { wrongElements } from "./course/wrong-elements";
import type { Lesson } from "./lesson";

/** A few lessons on one subject, in the order to take them. Progress is stored by lesson, so they can move. */
export interface Track {
  title: string;
  summary: string;
  lessons: Lesson[];
}

export const TRACKS: Track[] = [
  {
    title: "First cuts",
    summary: "Start here. Every other track needs only this one.",
    lessons: [axes, meanings, remainders, inverses],
  },
  {
    title: "Reshapes and tiles",
    summary: "Where each element goes when the shape changes.",
    lessons: [reshapeOrTranspose, catOrStack, patches, windows],
  },
  {
    title: "Inside a model",
    summary: "Heads, gates and fused weights.",
    lessons: [heads, attention, unequal, gates],
  },
  {
    title: "Finding bugs",
    summary: "Code that raises nothing, and is wrong.",
    lessons: [bug, wrongElements],
  },
  {
    title: "Memory",
    summary: "What a piece shares with its tensor, and what a copy costs.",
    lessons: [views, kernel],
  },
  {
    title: "Devices and frameworks",
    summary: "The same tensor, somewhere else.",
    lessons: [sharding, parallelism, fusedShards, porting],
  },
];
