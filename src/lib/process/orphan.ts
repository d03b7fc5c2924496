/**
 * The command that starts a program through a shell which ends at once, so that the program is no longer Belay's
 * descendant. When Claude Code exits, it kills every descendant of the worker, detached or not.
 */
export function asOrphan(program: string, args: string[]): [string, string[]] {
  if (process.platform === 'win32') return [program, args];
  // A background command would otherwise get no standard input.
  return ['/bin/sh', ['-c', 'exec 3<&0; "$0" "$@" <&3 3<&- &', program, ...args]];
}
