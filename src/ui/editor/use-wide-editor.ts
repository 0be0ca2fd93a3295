import { useRef, useState } from "react";
import { useScope } from "../store/context";

/** Lines longer than this wrap more than once in the narrow editor. */
const LONG_LINE = 90;
/** A few long lines can wrap. A file of them cannot be read that way. */
const MANY_LINES = 20;
const FILE_LINE = 60;

function needsRoom(source: string): boolean {
  const lengths = source.split("\n").map((line) => line.length);
  const limit = lengths.length >= MANY_LINES ? FILE_LINE : LONG_LINE;
  return lengths.some((length) => length > limit);
}

/** Whether the editor takes half the page: as the user chose, or else when the text that was pasted or opened needs it. */
export function useWideEditor(): [wide: boolean, setWide: (wide: boolean) => void] {
  const [chosen, setChosen] = useState<boolean>();
  // An error is one long line, and it is the explanation that needs the room.
  const needed = useScope(({ reply }) =>
    Boolean(reply && !reply.screen.pastedError && needsRoom(reply.source)),
  );
  // What a control or a fix writes changes nothing, or the page would shift under the pointer.
  const isBrought = useScope(({ reply, brought }) => reply?.source === brought);
  const held = useRef(needed);
  if (isBrought) held.current = needed;
  return [chosen ?? held.current, setChosen];
}
