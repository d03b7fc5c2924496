import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { isTrusted, type ProjectCommand } from '../../core/settings/trust.ts';
import { ignoringStateErrors, readRecord, writeRecord } from '../../core/state/records.ts';
import { isInside, statOf } from '../../lib/files.ts';
import { checkoutOf, inMainCheckout } from '../../lib/git/checkout.ts';
import { lazy } from '../../lib/memoize.ts';
import { addedRootOf } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { foldersAbove } from '../../lib/process/project.ts';
import { digest } from '../../lib/text.ts';
import { isFields, orUndefined, unique } from '../../lib/values.ts';
import { lastWriterOf } from '../../workspace/authors/last-writer.ts';
import { isFromHistory, isInstalled, unpacksTree, writersOf } from './authorship.ts';
import { type Code, type CodeFile, codeFile, codeOf, isCodeConfig, withDependencies } from './code.ts';
import { configuredIn } from './detect.ts';
import { formatters } from './formatters.ts';
import { type ForeignCode, foreignCode, located } from './provenance.ts';

/** Who wrote the code of a project's formatters. It outlasts the sessions' records, and a checkout that rewrites the files. */
interface Authors {
  v: 1;
  /** For each path in the main working tree, and each digest of its content: whether the agent wrote that. */
  files: Record<string, Record<string, boolean>>;
  /** The paths that calls have set out to write, with the time. */
  targets: Record<string, number>;
  /** The folders in which a formatter has been held back. */
  folders: string[];
  /** The keys of the latest calls that unpacked or copied a whole tree. */
  unpacks: string[];
}

/** A file that keeps a formatter from running, and what `belay trust` approves for it. */
export interface Unapproved extends CodeFile {
  reason: ForeignCode['reason'] | 'agent';
  approval: ProjectCommand;
}

/** Why a file needs approval. Each follows its name. */
export const REASONS: Record<Unapproved['reason'], string> = {
  agent: "changed during one of the agent's tool calls",
  tracked: 'came with the repository',
  nested: 'came with a repository inside the project',
};

/** Allows for file systems with coarse times. */
const CLOCK_SLACK_MS = 2000;
const MOST_UNPACKS = 200;
const INSTALLED = /[\\/](node_modules|site-packages|\.?venv)([\\/]|$)/;

const rootOf = ({ project }: Place): string => checkoutOf(project)?.mainRoot ?? project;
const recordFile = (place: Place): string => join(place.stateDir, 'trust', `${digest(rootOf(place))}.authors.json`);

const keyOf = (path: string): string => join(inMainCheckout(dirname(located(path))), basename(path));

/** Runs `work` on the project's record, which is written only if that has changed it. */
function withAuthors<T>(place: Place, work: (authors: Authors) => T): T {
  const { files, targets, folders, unpacks } = readRecord<Partial<Authors>>(recordFile(place)) ?? {};
  const authors: Authors = {
    v: 1,
    files: isFields(files) ? files : {},
    targets: isFields(targets) ? targets : {},
    folders: Array.isArray(folders) ? folders : [],
    unpacks: Array.isArray(unpacks) ? unpacks : [],
  };
  const before = JSON.stringify(authors);
  const result = work(authors);
  if (JSON.stringify(authors) !== before) ignoringStateErrors(() => writeRecord(recordFile(place), authors));
  return result;
}

function approvalOf(path: string, version: string, place: Place): ProjectCommand {
  return { file: join(rootOf(place), '.claude', 'belay.json'), key: `format ${keyOf(path)}`, value: version };
}

/** Whether the agent wrote a version of a file that Belay sees for the first time. */
function isAgents(path: string, authors: Authors, place: Place): boolean {
  const changedAt = lstatSync(path).ctimeMs;
  const aimedAt = authors.targets[located(path)];
  if (aimedAt !== undefined && changedAt >= aimedAt - CLOCK_SLACK_MS) {
    delete authors.targets[located(path)];
    if (changedAt <= aimedAt + CLOCK_SLACK_MS || lastWriterOf(path, place).by !== 'user') return true;
  }
  if (statOf(path)?.isDirectory()) return false;
  // An archive can hold a `node_modules` that looks as if it had been installed.
  const wasUnpacked = (): boolean => writersOf(path, place).some(({ key }) => authors.unpacks.includes(key));
  if (isInstalled(path)) return authors.unpacks.length > 0 && wasUnpacked();
  // Somebody's small edit does not vouch for the rest of a file that the agent wrote.
  const [version, wasAgents] = Object.entries(authors.files[keyOf(path)] ?? {}).at(-1) ?? [];
  const wasWaiting = version && wasAgents && !isTrusted(approvalOf(path, version, place), place);
  return Boolean(wasWaiting) || (lastWriterOf(path, place).by !== 'user' && !isFromHistory(path, place));
}

/** The code's own files, and those that the agent has aimed at within its installed packages. */
function filesOf({ files, packages }: Code, authors: Authors, place: Place): CodeFile[] {
  const recorded = unique([...Object.keys(authors.targets), ...Object.keys(authors.files)]);
  const root = realpathSync(rootOf(place));
  const isPython = files.some(({ content }) => /^#!.*python|^'''exec'.*python/m.test(content));
  const loaded = lazy(() => withDependencies(packages));
  const isLoaded = (path: string): boolean =>
    loaded().some((folder) => isInside(path, folder) || isInside(folder, path)) ||
    (isPython && /site-packages[\\/](black[\\/].*|[^\\/]*\.pth|sitecustomize\.py)$/.test(path));
  const patched = recorded.filter((path) => INSTALLED.test(path) && statOf(path) && isLoaded(path));
  // A program outside the project is the system's, unless a call has aimed at it.
  const isSystems = ({ path }: CodeFile): boolean =>
    !isInside(keyOf(path), root) &&
    !/\.[cm]?[jt]s$/.test(path) &&
    !recorded.includes(located(path)) &&
    !addedRootOf(dirname(path), place);
  const own = files.filter((file) => !isSystems(file));
  return [...own, ...patched.filter((path) => !own.some((file) => file.path === path)).map(codeFile)];
}

/** The parts of the code that the agent wrote. Also puts on record who wrote the others. */
function writtenByAgent(code: Code, authors: Authors, place: Place): CodeFile[] {
  return filesOf(code, authors, place).filter((file) => {
    const key = keyOf(file.path);
    const version = digest(file.content);
    const byAgent = authors.files[key]?.[version] ?? isAgents(file.path, authors, place);
    const { [version]: _, ...earlier } = authors.files[key] ?? {};
    authors.files[key] = { ...earlier, [version]: byAgent };
    return byAgent;
  });
}

function unapprovedOf(code: Code, authors: Authors, place: Place): Unapproved[] {
  const agents = writtenByAgent(code, authors, place).map((file) => ({ ...file, reason: 'agent' as const }));
  const foreign = foreignCode(code, place).filter(({ path }) => !agents.some((file) => file.path === path));
  return [...agents, ...foreign]
    .map((file) => ({ ...file, approval: approvalOf(file.path, digest(file.content), place) }))
    .filter(({ approval }) => !isTrusted(approval, place));
}

function codeIn(folder: string, place: Place): Code[] {
  // A formatter whose config cannot be read does not run, and says so when a file is due.
  return configuredIn(foldersAbove(folder, place), formatters()).flatMap(
    ({ formatter, config }) => orUndefined(() => codeOf(formatter, config, folder, place)) ?? [],
  );
}

/** The code of each formatter that is known to be configured in the project. */
function projectCode(authors: Authors, place: Place): Code[] {
  const configured = Object.keys(authors.targets).filter(isCodeConfig).map(dirname);
  const folders = [place.project, place.cwd, ...authors.folders, ...configured].filter((folder) => statOf(folder));
  return unique(folders.map((folder) => realpathSync(folder))).flatMap((folder) => codeIn(folder, place));
}

/** The files that keep a formatter of this project from running. */
export function unapprovedCode(place: Place): Unapproved[] {
  return withAuthors(place, (authors) => {
    const found = projectCode(authors, place).flatMap((code) => unapprovedOf(code, authors, place));
    return [...new Map(found.map((file) => [file.path, file])).values()];
  });
}

/** Between turns, while it is still plain who wrote what. */
export function noteAuthors(place: Place): undefined {
  withAuthors(place, (authors) => {
    for (const code of projectCode(authors, place)) writtenByAgent(code, authors, place);
  });
}

/** Notes a call that sets out to write a formatter's code. Any other call costs no disk access. */
export function noteTargets(call: ToolCall, { place }: Context): undefined {
  const isProgram = (name: string): boolean =>
    formatters().some(({ name: own, programs = [own] }) => programs.includes(name));
  const isCode = (path: string): boolean =>
    isCodeConfig(path) || INSTALLED.test(path) || (path.includes(`${sep}bin${sep}`) && isProgram(basename(path)));
  const paths = call.effects().flatMap((effect) => (effect.kind === 'write' && isCode(effect.path) ? effect.path : []));
  if (paths.length === 0) return;
  withAuthors(place, ({ targets }) => {
    // A write through a link changes what it leads to.
    const real = paths.filter((path) => statOf(path)).map((path) => realpathSync(path));
    for (const path of [...paths.map(located), ...real]) targets[path] = Date.now();
  });
}

export function noteUnpacking(call: ToolCall, { place, turns }: Context): undefined {
  const key = call.effects().some(unpacksTree) && turns.recordOf(call)?.key;
  if (!key) return;
  withAuthors(place, (authors) => {
    authors.unpacks = [...authors.unpacks, key].slice(-MOST_UNPACKS);
  });
}

export const isApproved = (code: Code, place: Place): boolean =>
  withAuthors(place, (authors) => unapprovedOf(code, authors, place).length === 0);

/** The files that must be approved before a formatter with this code may run on `file`. */
export function awaitingApproval(file: string, code: Code, place: Place): Unapproved[] {
  return withAuthors(place, (authors) => {
    const found = unapprovedOf(code, authors, place);
    if (found.length > 0) authors.folders = unique([...authors.folders, dirname(file)]);
    return found;
  });
}
