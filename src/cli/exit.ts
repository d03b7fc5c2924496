export const EXIT = {
  fine: 0,
  /** The command did its work, and the answer is no: a problem was found, or a call would be stopped. */
  found: 1,
  /** Wrong usage, or the command could not do its work. */
  refused: 2,
};
