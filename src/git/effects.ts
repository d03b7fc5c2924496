/** What a git or gh command would do to a repository. */
export type GitEffect = { kind: 'stage'; cwd: string } | { kind: 'commit'; cwd: string };
