import { printable } from '../text.ts';

/** Git ran, and refused or failed to answer. That says nothing about what the repository holds. */
export class GitError extends Error {}

/** What git says, with `LC_ALL=C`, when the thing that it was asked about is not there. */
const NOT_THERE = [
  // No repository or working tree
  /not a git repository|must be run in a work tree|cannot change to .*: (?:No such file|Not a directory)/i,
  // No such revision
  /bad revision|unknown revision|(?:not a valid|invalid) object name|does not have any commits yet|Needed a single/i,
  /no upstream configured|no such branch|does not point to a branch|not stored as a remote-tracking|log for .* (?:only has|is empty)/,
  // No such path
  /does not exist in|exists on disk, but not in|is outside repository|is beyond a symbolic link|is in submodule/,
];

/** Throws unless a git that exited with an error meant "there is none". */
export function throwUnlessNotFound(command: string, status: number | null, stderr: string): void {
  if (NOT_THERE.some((pattern) => pattern.test(stderr))) return;
  if (/^(?:xcode-select|xcrun): /m.test(stderr))
    throw new GitError("git needs Apple's developer tools, which `xcode-select --install` installs");
  const complaint = stderr.split('\n').find((line) => line.trim() && !/^(?:warning|hint):/.test(line));
  // A question that is asked with `-q`, and a search without a match, fail in silence.
  if (!complaint && (status === 1 || (status === 128 && command === 'rev-parse'))) return;
  const cause = complaint?.replace(/^(?:fatal|error): /, '') ?? `exit status ${status}`;
  throw new GitError(`git ${command} failed: ${printable(cause)}`);
}
