const REDRAW_MS = 100;

/** A line on standard error that is redrawn in place, and only in a terminal. */
export class Progress {
  private drawnAt = 0;

  show(text: string): void {
    if (!process.stderr.isTTY || Date.now() - this.drawnAt < REDRAW_MS) return;
    this.clear();
    process.stderr.write(text);
    this.drawnAt = Date.now();
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
