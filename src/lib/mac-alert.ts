const APPLESCRIPT = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];

/** The arguments with which `osascript` shows a notification. The text is only ever data. */
export function osascriptArguments({ title, message }: { title: string; message: string }): string[] {
  return [...APPLESCRIPT.flatMap((line) => ['-e', line]), title, message];
}
