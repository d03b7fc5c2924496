import { join } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Effect, Run } from '../../core/effect.ts';
import type { Scope, ScopeOf } from '../../core/rule.ts';
import { fileKey, inputsOf, runOf, signatureOf, wordsOf } from '../../core/scope-parts.ts';
import { readBytes, shownFrom, textIfReadable } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { identityOf } from '../../lib/paths/identity.ts';
import { entryAt } from '../../lib/paths/links.ts';
import type { Place } from '../../lib/paths/place.ts';
import { isPlaceholder } from '../../lib/paths/placeholders.ts';
import { isToolName } from '../../lib/paths/tool-names.ts';
import { parseEnvFile } from '../../lib/secrets/env-file.ts';
import { digest } from '../../lib/text.ts';
import { orUndefined, unique } from '../../lib/values.ts';

/** Variables by which tools choose an account, a cluster, a stage or a database. */
const SELECTS_TARGET =
  /(?:^|_)(?:PROFILE|CONTEXT|WORKSPACE|STAGE|STACK|ENV|REGION|NAMESPACE|REGISTRY|APP|PROJECT(?:_ID|_NAME)?|ACCOUNT_ID|SUBSCRIPTION_ID)$|^(?:KUBECONFIG|DOCKER_HOST|COMPOSE_FILE|PG(?:HOST|DATABASE))$|^(?:DATABASE|DB|POSTGRES|MYSQL|MONGO(?:DB)?|REDIS)_(?:URL|URI|HOST|NAME|DATABASE)$/i;
const SWITCHES_TARGET = /^(?:use|use-context|set-context|select|switch|set|link|login|activate)$/;

/** What the tool has stored as its current cluster, workspace or account. */
function storedChoiceOf({ program, cwd }: Run, { home, env }: Place): string | undefined {
  const found = (file: string, pattern: RegExp): string | undefined => pattern.exec(textIfReadable(file) ?? '')?.[0];
  if (/^(?:kubectl|helm|oc)$/.test(program))
    return found(env.KUBECONFIG || join(home, '.kube/config'), /^current-context:.*/m);
  if (/^(?:terraform|tofu)$/.test(program)) return cwd && found(join(cwd, '.terraform/environment'), /.+/);
  if (/^(?:gcloud|gsutil|bq)$/.test(program)) {
    const name = found(join(home, '.config/gcloud/active_config'), /.+/) ?? 'default';
    return `${name} ${found(join(home, `.config/gcloud/configurations/config_${name}`), /^project\b.*/m)}`;
  }
  return program.startsWith('docker') ? found(join(home, '.docker/config.json'), /"currentContext".*/) : undefined;
}

/** All that says where a command acts, besides its own words: variables, stored choices and the line's earlier commands. */
function contextOf(run: Run, call: ToolCall, place: Place): unknown[] {
  const inEnvFile = parseEnvFile((run.cwd && textIfReadable(join(run.cwd, '.env'))) || '');
  const variables = [...Object.entries(place.env).sort(), ...inEnvFile].filter(
    ([name]) => SELECTS_TARGET.test(name) && !/^(?:CLAUDE|CODEX|COPILOT|BELAY|XDG|ITERM|VIRTUAL|CONDA|TERM)/.test(name),
  );
  const runs = call.effects().filter((effect) => effect.kind === 'run');
  const switches = runs
    .slice(0, runs.indexOf(run))
    .filter(({ program }) => !/^(?:git|echo|printf|nvm)$/.test(program))
    .filter(
      (each) => /^kube(?:ctx|ns)$/.test(each.program) || wordsOf(each).some((word) => SWITCHES_TARGET.test(word)),
    );
  return [variables, storedChoiceOf(run, place), switches.map(wordsOf), run.cwd && fileKey(join(run.cwd, '.'), place)];
}

/** A forge's release is aimed at a repository. As with a package, the next version has the same target. */
function withoutVersion(run: Run): Run {
  const isKept = (text: string, before = ''): boolean =>
    /^(?:release$|create$|-R|--repo)/.test(text) || /^(?:-R|--repo)$/.test(before);
  return { ...run, args: run.args.filter(({ text }, index) => isKept(text, run.args[index - 1]?.text)) };
}

/** A deploy, a release or a deletion: that action on that target, in the same context, and by the same script. */
export const actionScope: ScopeOf = ({ effect }, { place }, call) => {
  if (effect?.kind !== 'hazard') return undefined;
  const run = runOf(effect, call);
  if (!run) return 'command';
  const isRelease = effect.detail.endsWith(' release create');
  const action = isRelease ? withoutVersion(run) : run;
  const inputs = isRelease ? [] : inputsOf(effect, call);
  const signature = signatureOf(action) ?? { key: [call.command ?? call.input], shown: 'this command line' };
  const { hazard, target, endpoint, where, script } = effect;
  const key = [hazard, target, endpoint, where, signature.key, contextOf(run, call, place), inputs];
  const text = `${signature.shown} on the same target${script ? ' from the unchanged script' : ''}`;
  return [{ text, key: [...key, script?.sources] }];
};

/** Skipping each git hook in `subjects`, in that repository. */
export const hookScope: ScopeOf = ({ effect, subjects = [] }, { place }) =>
  effect?.kind === 'run-hooks'
    ? subjects.map((hook) => ({
        text: `skipping the ${hook} hook`,
        key: [hook, identityOf(effect.site.repo.commonDir, place)],
      }))
    : undefined;

const MOST_FILES = 50_000;
/** Beyond this many paths, and in folders, a file's size and time stand in for its content. */
const MOST_READ = 200;

function stateOf(path: string, reads: boolean): string {
  const stats = entryAt(path);
  const isReadable = reads && stats?.isFile() && stats.size <= MEGABYTE && !isPlaceholder(path, stats);
  const bytes = isReadable && orUndefined(() => readBytes(path));
  return bytes ? digest(bytes.toString('latin1')) : `${stats?.size} ${stats?.mtimeMs}`;
}

function workIn(path: string, reads: boolean): string[] | undefined {
  if (!entryAt(path)?.isDirectory()) return [stateOf(path, reads)];
  const files = orUndefined(() => filesUnder(path, ({ name }) => isToolName(name) || name === '.git', MOST_FILES));
  return files?.sort().map((file) => `${file.slice(path.length)} ${stateOf(file, false)}`);
}

/** What some files and folders hold now, in this very worktree. */
function contentScopes(paths: string[], place: Place): Scope[] {
  return unique(paths).map((path) => ({
    text: `discarding the present content of ${shownFrom(place.cwd, path)}`,
    // What is too large to go through cannot be recognised again, and is settled for the day.
    key: [identityOf(path, place), workIn(path, paths.length <= MOST_READ) ?? new Date().toDateString()],
  }));
}

/** The work in the files and folders that `subjects` names. */
export const contentScope: ScopeOf = ({ subjects }, { place }) =>
  subjects ? contentScopes(subjects, place) : 'command';

const removedTrees = (effects: Effect[]): string[] =>
  effects.flatMap((effect) => (effect.kind === 'remove' && (effect.recursive || effect.movedTo) ? effect.path : []));

/** The work in all that the call removes, less what tools have made. */
export const removalScope: ScopeOf = (_, { place }, call) =>
  contentScopes(
    removedTrees(call.effects()).filter((path) => entryAt(path) && !isToolName(path.split(/[\\/]/).at(-1) ?? '')),
    place,
  );

/** The commits or stashes whose ids are in `subjects`, and the files there, which the same line commits or stashes. */
export const commitScope: ScopeOf = ({ effect, subjects }, { place }) => {
  if (!subjects || !effect || !('site' in effect)) return 'command';
  const isId = (subject: string): boolean => /^[0-9a-f]{40,}$/.test(subject);
  const worktree = identityOf(effect.site.repo.root, place);
  return [
    ...subjects.filter(isId).map((id) => ({ text: `discarding commit ${id.slice(0, 7)}`, key: [id, worktree] })),
    ...contentScopes(
      subjects.filter((subject) => !isId(subject)),
      place,
    ),
  ];
};
