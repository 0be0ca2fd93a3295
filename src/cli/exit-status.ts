/** 1 is a fault in the user's code, and 2 is any reason why the command could not do its work. */
export const EXIT = { ok: 0, fault: 1, notDone: 2 } as const;
