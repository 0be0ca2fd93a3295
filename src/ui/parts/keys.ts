type Keys = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

/** The store's action that a key press asks for, if any. */
export function historyAction({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: Keys): "undo" | "redo" | undefined {
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : undefined;
}

/** After this key, a field shows the value that the snippet holds, and no longer what was typed. */
export function endsTyping(keys: Keys): boolean {
  return keys.key === "Enter" || historyAction(keys) !== undefined;
}
