import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isInside, namesIn, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { LineReader, parseJsonLine, parseLines } from '../../lib/lines.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type Fields, isFields } from '../../lib/values.ts';

export interface Transcript {
  file: string;
  /** The folder that its session started in. */
  project: string;
}

export interface PastCall {
  id: string;
  time: string;
  session: string;
  cwd: string;
  branch?: string;
  tool: string;
  input: Fields;
}

/** Claude Code names a project's folder after its path, and cuts a long name here. */
const folderNameOf = (project: string): string => project.replace(/[^a-zA-Z0-9]/g, '-').slice(0, 200);

function worktreesOf({ project, mainProject, env }: Place): string[] {
  const isRoot = checkoutOf(project)?.root === project;
  const listed = isRoot ? askGit({ cwd: project, env }, ['worktree', 'list', '--porcelain']) : undefined;
  return [project, mainProject, ...(listed?.match(/(?<=^worktree ).*/gm) ?? [])];
}

/** The folder that a transcript's session started in. */
export function startOf(file: string): string | undefined {
  for (const { cwd } of parseLines(new LineReader(file).lines(), parseJsonLine))
    if (typeof cwd === 'string') return cwd;
  return undefined;
}

/** The transcripts of sessions and subagents that started in the project, below it or in its worktrees, oldest first. */
export function transcriptsOf(place: Place, since?: Date): Transcript[] {
  const roots = worktreesOf(place);
  const all = join(place.configDir, 'projects');
  const folders = namesIn(all).filter((name) => roots.some((root) => name.startsWith(folderNameOf(root))));
  const files = folders
    .map((name) => join(all, name))
    .filter((folder) => statOf(folder)?.isDirectory())
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => ({ file, changedAt: statOf(file)?.mtimeMs ?? 0 }))
    .filter(({ changedAt }) => !since || changedAt >= +since)
    .sort((a, b) => a.changedAt - b.changedAt);
  // The name alone does not tell shop/api from shop-api.
  return files.flatMap(({ file }) => {
    const project = startOf(file);
    return project && roots.some((root) => isInside(project, root)) ? { file, project } : [];
  });
}

export function* callsIn({ file, project }: Transcript): Generator<PastCall> {
  const withCalls = (line: string): Fields | undefined =>
    line.includes('"tool_use"') ? parseJsonLine(line) : undefined;
  for (const { message, timestamp, sessionId, cwd, gitBranch } of parseLines(new LineReader(file).lines(), withCalls)) {
    const blocks: unknown[] = isFields(message) && Array.isArray(message.content) ? message.content : [];
    const where = { cwd: typeof cwd === 'string' ? cwd : project, branch: gitBranch ? String(gitBranch) : undefined };
    const about = { time: String(timestamp), session: String(sessionId), ...where };
    for (const { type, id, name, input } of blocks.filter(isFields)) {
      if (type === 'tool_use' && isFields(input)) yield { id: String(id), ...about, tool: String(name), input };
    }
  }
}
