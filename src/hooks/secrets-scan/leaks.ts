import { basename, dirname } from 'node:path';
import { textOfCommit } from '../../analysis/git/commit-text.ts';
import { PushPlan } from '../../analysis/git/push-plan.ts';
import { textOfPush } from '../../analysis/git/push-text.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect, Typed, Write } from '../../core/effect.ts';
import { readText, shownFrom } from '../../lib/files.ts';
import type { At, Commit, Push } from '../../lib/git/actions.ts';
import type { FileText } from '../../lib/git/patch.ts';
import { Repositories } from '../../lib/git/repositories.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { lazy, memoize } from '../../lib/memoize.ts';
import { pathInProject } from '../../lib/paths/globs.ts';
import { isEnvFileName } from '../../lib/secrets/env-file.ts';
import { type Finding, hasAllowComment, newFindings } from '../../lib/secrets/findings.ts';
import { sourceText } from '../../lib/secrets/sources.ts';
import { changeOf, isTextWrite, lastAppendsOf } from '../../workspace/text-writes.ts';
import { publishedIn } from './published.ts';

/** A secret that an effect would spread. */
export interface Leak extends Finding {
  /** `src/app.ts:3`, `the command` */
  where: string;
  file?: string;
}

const fingerprintsOf = (findings: Finding[]): Set<string> => new Set(findings.map(({ fingerprint }) => fingerprint));

function inFile(findings: Finding[], path: string, { place }: Context, firstLine = 1): Leak[] {
  const file = shownFrom(place.project, path);
  return findings.map((finding) => ({ ...finding, file, where: `${file}:${finding.line + firstLine - 1}` }));
}

/** A value that the remote's default branch holds, as it often does a test's key, spreads no further there. */
function unpublished<Found extends Finding>(
  leaks: Found[],
  texts: string[],
  repo: Repository,
  remote = 'origin',
): Found[] {
  if (leaks.length === 0) return leaks;
  const published = publishedIn(texts, repo, remote);
  return leaks.filter(({ fingerprint }) => !published.has(fingerprint));
}

const addedBy = (files: FileText[]): string[] => files.flatMap(({ added }) => added.map(({ text }) => text));

/** A copy within the project spreads nothing new. */
function leaksOfCopy({ path, from }: Write, context: Context): Leak[] {
  const { place, secrets } = context;
  if (!from || pathInProject(from, place) !== undefined || pathInProject(path, place) === undefined) return [];
  return inFile(secrets().scan(sourceText(from), path), path, context).filter(({ certain }) => certain);
}

function leaksOfWrite(write: Write, context: Context): Leak[] {
  if (write.how === 'other') return leaksOfCopy(write, context);
  const { before, after, isWhole } = changeOf(write);
  const scan = (text: string): Finding[] => context.secrets().scanAll(text, write.path);
  const held = lazy(() => scan(before()));
  const found = scan(after);
  const fresh = found.length > 0 ? newFindings(held(), found) : [];
  const repo = (): Repository => new Repositories(context.place.env).around(dirname(write.path));
  // An allow comment on a known value would excuse whatever replaced it later.
  const gained = fresh.length === 0 || hasAllowComment(after) ? fresh : unpublished(fresh, [after], repo());
  if (isWhole) return inFile(gained, write.path, context);
  // Where it cannot be told which line an allow comment lands on, it may be any.
  const mayBeExcused = hasAllowComment(after) ? held().filter(({ excusedAs }) => !excusedAs) : [];
  const where = shownFrom(context.place.project, write.path);
  return [...gained, ...mayBeExcused].map((finding) => ({ ...finding, where, file: where }));
}

/** What a command or an MCP tool writes to a file, or takes out of one, is judged as that write. */
function leaksOfTyped({ text, into }: Typed, { secrets }: Context, call: ToolCall): Leak[] {
  const found = secrets().scanAll(text);
  if (found.length === 0) return [];
  const changes = call.effects().filter(isTextWrite).map(changeOf);
  const written = fingerprintsOf(
    changes.flatMap(({ before, after }) => [before(), after]).flatMap((side) => secrets().scanAll(side)),
  );
  return found
    .filter(({ fingerprint }) => !written.has(fingerprint))
    .map((finding) => ({ ...finding, where: `the ${into}` }));
}

/** In an env file, a password that a person chose counts too. In one for tests or development it may well be meant. */
function envValuesOf(text: string, path: string, { secrets }: Context): Finding[] {
  if (!isEnvFileName(basename(path))) return [];
  const { findings } = secrets().redact(text, { sources: () => [path] });
  return findings.map((finding) => ({ ...finding, certain: !/test|dev|\bci\b/i.test(basename(path)) }));
}

/** A secret that only moves is in the history already. */
function leaksOfPatch(files: FileText[], context: Context): Leak[] {
  const { scan, scanAll } = context.secrets();
  const removed = lazy(() => fingerprintsOf(files.flatMap((file) => scanAll(file.removed))));
  return files.flatMap(({ path, added }) => {
    const whole = lazy(() => sourceText(path));
    const inWhole = lazy(() => fingerprintsOf(scan(whole(), path)));
    return added.flatMap(({ text, line }) => {
      // The lines around a change can show that it is harmless, as with a Firebase key.
      const stands = ({ fingerprint }: Finding): boolean =>
        !removed().has(fingerprint) && (inWhole().has(fingerprint) || !whole().includes(text.trimEnd()));
      return inFile([...scan(text, path).filter(stands), ...envValuesOf(text, path, context)], path, context, line);
    });
  });
}

function leaksOfCommit(commit: At<Commit>, context: Context): Leak[] {
  const files = textOfCommit(commit);
  return unpublished(leaksOfPatch(files, context), addedBy(files), commit.site.repo);
}

function leaksOfPush(push: At<Push>, context: Context): Leak[] {
  const commits = textOfPush(push);
  const all = commits.flatMap(({ id, message, files }) => {
    const findings = context.secrets().scanAll(message);
    const leaks = [...leaksOfPatch(files, context), ...findings.map((found) => ({ ...found, where: 'the message' }))];
    const commit = id ? `commit ${id.slice(0, 8)}` : 'the new commit';
    return leaks.map((leak) => ({ ...leak, where: `${leak.where} of ${commit}` }));
  });
  const texts = commits.flatMap(({ message, files }) => [message, ...addedBy(files)]);
  return unpublished(all, texts, push.site.repo, new PushPlan(push).remote);
}

const isKnownWhole = memoize((write: Write) => changeOf(write).isWhole);

/** A file that is built line by line is scanned whole once, and not after each line, unless something is found. */
function isClearedByLastAppend(write: Write, context: Context, call: ToolCall): boolean {
  const [last, { added }] = [lastAppendsOf(call).get(write), write];
  if (!last || write.how !== 'text' || added === undefined || hasAllowComment(added)) return false;
  return (
    isKnownWhole(last) && leaksOf(last, context, call).length === 0 && context.secrets().scanAll(added).length === 0
  );
}

function findLeaks(effect: Effect, context: Context, call: ToolCall): Leak[] {
  switch (effect.kind) {
    case 'write':
      return isClearedByLastAppend(effect, context, call) ? [] : leaksOfWrite(effect, context);
    case 'typed':
      return leaksOfTyped(effect, context, call);
    case 'commit':
      return leaksOfCommit(effect, context);
    case 'push':
      return leaksOfPush(effect, context);
    case 'send':
      if (!effect.publishes) return [];
      return inFile(context.secrets().scan(readText(effect.path) ?? '', effect.path), effect.path, context);
    default:
      return [];
  }
}

const leaksByEffect = new WeakMap<Effect, Leak[]>();

/** Worked out once, though two rules ask. */
export function leaksOf(effect: Effect, context: Context, call: ToolCall): Leak[] {
  const leaks = leaksByEffect.get(effect) ?? findLeaks(effect, context, call);
  leaksByEffect.set(effect, leaks);
  return leaks;
}
