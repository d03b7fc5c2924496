import { basename, dirname, join } from 'node:path';
import type { Context } from '../../core/context.ts';
import { entriesOf } from '../../lib/folders.ts';
import { askGit } from '../../lib/git/query.ts';
import { lazy } from '../../lib/memoize.ts';
import { valuesInFile } from '../../lib/secrets/credential-values.ts';
import { isSecretLiteral } from '../../lib/secrets/detectors/named-values.ts';
import { isTemplateFor, linesOfEnvFile, parseEnvLine } from '../../lib/secrets/env-file.ts';
import { mayNameSecret } from '../../lib/secrets/keywords.ts';
import { isPlainSetting } from '../../lib/secrets/plain-settings.ts';
import { sourceText } from '../../lib/secrets/sources.ts';
import { orUndefined, unique } from '../../lib/values.ts';

// What a project commits, or ships in a template, is a default that all its developers share, and no one's secret.

type DefaultsContext = Pick<Context, 'place' | 'secrets'>;

/** Where git cannot tell, nothing counts as committed. */
function fromGit(path: string, { place }: DefaultsContext, args: string[]): string | undefined {
  return orUndefined(() => askGit({ cwd: dirname(path), env: place.env }, args, { seconds: 2 }));
}

const literal = (path: string): string => `:(literal)${basename(path)}`;

const lastCommitted = (path: string, context: DefaultsContext): string | undefined =>
  fromGit(path, context, ['cat-file', 'blob', `HEAD:./${basename(path)}`]);

/** The commits whose lines a conflict or a checkout can bring in. A stash holds uncommitted work, so it is not among them. */
const REVISIONS = ['HEAD', 'MERGE_HEAD', 'REBASE_HEAD', 'CHERRY_PICK_HEAD', '--branches', '--remotes'];

function linesEverCommitted(path: string, context: DefaultsContext): string[] {
  const log = ['log', '--ignore-missing', '--max-count=100', '--format=', '--no-color', '--patch', '--unified=0'];
  const patches = fromGit(path, context, [...log, ...REVISIONS, '--', literal(path)]) ?? '';
  return linesOfEnvFile(patches).flatMap((line) => (/^[-+]/.test(line) ? line.slice(1) : []));
}

const CONFLICT_MARKER = /^([<=>|])\1{6}(?: |$)/;

/** Tells whether a line has nothing secret in it, or nothing that these lines do not have. */
function explainedBy(committed: string[]): (line: string) => boolean {
  const lines = new Set(committed.map((line) => line.trim()));
  const values = new Set(committed.map((line) => parseEnvLine(line)?.value));
  const isRemark = (text: string): boolean => /^(?:#|$)/.test(text) && !mayNameSecret(text) && !/[=@]/.test(text);
  return (line) => {
    if (lines.has(line.trim()) || CONFLICT_MARKER.test(line)) return true;
    const setting = parseEnvLine(line);
    if (!setting) return isRemark(line.trim());
    return (values.has(setting.value) || isPlainSetting(setting.name, setting.value)) && isRemark(setting.comment);
  };
}

/** Resolving a conflict can make a new value from both sides, as of a list of origins. A secret's value is not made so. */
function mayBeMerged(line: string, committed: string[]): boolean {
  const { name } = parseEnvLine(line) ?? {};
  const isKnown = name !== undefined && committed.some((other) => parseEnvLine(other)?.name === name);
  return isKnown && !mayNameSecret(line) && !/:[^\s/]*@/.test(line);
}

/** Whether an env file is committed, and its every value is a plain setting or is in a committed version. */
export function holdsOnlyDefaults(path: string, context: DefaultsContext): boolean {
  const last = lastCommitted(path, context);
  // `git show` and `git diff` print that version.
  if (last && context.secrets().scan(last, path).length > 0) return false;
  const lines = linesOfEnvFile(sourceText(path));
  if (last !== undefined && lines.every(explainedBy(linesOfEnvFile(last)))) return true;
  const history = linesEverCommitted(path, context);
  const isExplained = explainedBy(history);
  const unexplained = lines.filter((line) => !isExplained(line));
  if (history.length === 0 || !unexplained.every((line) => mayBeMerged(line, history))) return false;
  return unexplained.length === 0 || !!fromGit(path, context, ['ls-files', '--unmerged', '--', literal(path)]);
}

function templatesOf(path: string, { place }: DefaultsContext): string[] {
  return unique([dirname(path), place.project]).flatMap((folder) =>
    entriesOf(folder).flatMap(({ name }) => (isTemplateFor(name, basename(path)) ? join(folder, name) : [])),
  );
}

/** Tells which of a secret file's values come from its template, or from a committed version that has no secret. */
export function defaultsOf(path: string, context: DefaultsContext): (value: string) => boolean {
  if (context.secrets().paths.isProtected(path)) return () => false;
  const valuesIn = (text = ''): string[] => valuesInFile(path, text).map(({ value }) => value);
  const committed = lazy(() => {
    const last = lastCommitted(path, context);
    return new Set(last && context.secrets().scan(last, path).length === 0 ? valuesIn(last) : []);
  });
  const templates = templatesOf(path, context).map((template) => ({
    onDisk: new Set(valuesIn(sourceText(template))),
    committed: lazy(() => new Set(valuesIn(lastCommitted(template, context)))),
  }));
  // A template is sometimes made by copying the real file, so a random value counts only once it is committed there.
  return (value) =>
    templates.some((each) => each.onDisk.has(value) && (!isSecretLiteral(value) || each.committed().has(value))) ||
    committed().has(value);
}
