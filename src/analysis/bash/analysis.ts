import { basename, posix } from 'node:path';
import type { SyntaxNode } from 'unbash';
import type { Arg, Effect, Script } from '../../core/effect.ts';
import { statOf, textIfReadable } from '../../lib/files.ts';
import { countWork, LimitError } from '../../lib/limits.ts';
import { memoize } from '../../lib/memoize.ts';
import { absolutePath, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { isEnvFileName } from '../../lib/secrets/env-file.ts';
import { dataLossIn } from '../containers.ts';
import { routeTo } from '../content.ts';
import type { Handler } from '../handlers.ts';
import { LIMITS } from '../limits.ts';
import { PassedRuns } from '../passed-runs.ts';
import type { Output, Start, WriteOptions } from '../program.ts';
import { deferred, joinedOutputs } from '../values.ts';
import type { RunningCall } from './recursion.ts';
import type { Scope } from './scope.ts';

/** The steps that call each other. They are handed in, so that their files need not import each other. */
interface Steps {
  walk(node: SyntaxNode, shell: Shell, stdin: Output): Output;
  /** Parses source and walks it in the given shell. */
  read(source: string, shell: Shell, stdin: Output): Output;
  start: Start;
}

/** One shell within the analysis of one call. */
export interface Shell {
  analysis: Analysis;
  scope: Scope;
}

/** A command that changes the shell itself, and so cannot be a program's module. */
export type Builtin = Handler<[args: Arg[], shell: Shell, stdin: Output], Output>;

/** The state that all shells of one tool call share. */
export class Analysis {
  readonly allEffects: Effect[] = [];
  /** The effects on this machine, which alone can change what a later command finds here. */
  readonly effects: Effect[] = [];
  /** The running calls of each function and script, outermost first. */
  readonly running = new Map<unknown, RunningCall[]>();
  /** The `trap` handlers, which run at the end. */
  readonly traps: (() => Output)[] = [];
  /** How many `return`, `break` and `continue` commands have been met. */
  jumps = 0;
  commands = 0;
  /** The outermost script that is being walked. */
  script: Script | undefined;
  readonly passed = new PassedRuns();
  readonly writtenPaths = new Set<string | undefined>();
  private readonly onDisk = memoize(onDisk);
  private readonly written = new Map<string, Output[]>();
  private readonly states = new Map<unknown, unknown>();
  private readonly depths = { nesting: 0, scripts: 0 };

  constructor(
    readonly place: Place,
    readonly steps: Steps,
  ) {}

  emit(effect: Effect, scope: Scope): void {
    const { elsewhere, isDetached, container } = scope.flow;
    if (isDetached && effect.kind === 'run') effect.isDetached = true;
    if (elsewhere) effect.where ??= elsewhere;
    if (elsewhere && effect.kind === 'run') effect.cwd = undefined;
    if (this.script) effect.script = this.script;
    if (effect.kind === 'commit' || effect.kind === 'push') effect.dependsOn = this.passed.list();
    this.allEffects.push(effect);
    const loss = elsewhere === 'container' && dataLossIn(effect, container);
    if (loss) this.emit(loss, scope);
    if (effect.where) return;
    this.effects.push(effect);
    if (effect.kind === 'write') this.writtenPaths.add(effect.path);
  }

  pathOf({ text, known }: Arg, { cwd, flow }: Scope): string | undefined {
    if (!known || text === '' || text.includes('\0')) return undefined;
    // On Windows too, `/v` in a container is a folder and not a drive.
    if (flow.elsewhere && cwd !== undefined) return posix.resolve(cwd, text);
    if (cwd !== undefined) return absolutePath(text, cwd);
    return /^(?:[a-z]:)?[\\/]/i.test(text) ? absolutePath(text, this.place.cwd) : undefined;
  }

  contentOf(path: string, scope: Scope): Output {
    if (scope.flow.elsewhere) return {};
    return joinedOutputs([...(this.written.get(path) ?? [this.onDisk(path)])]);
  }

  /** Makes a path stand for some content, as `<(...)` does, with no effect. */
  keep(path: string, content: Output): void {
    this.written.set(path, [content]);
  }

  write(path: string, content: Output, scope: Scope, { append, from, isPatched, edit }: WriteOptions = {}): void {
    const parts = append ? (this.written.get(path) ?? (statOf(path) ? [this.onDisk(path)] : [])) : [];
    const count = parts.push(content);
    if (!scope.flow.elsewhere) this.written.set(path, parts);
    const isComposed = from === undefined && !content.carries?.length && !content.via;
    const added = content.draft ?? (isComposed ? content.text : undefined);
    const after = (): string | undefined => joinedOutputs(parts.slice(0, count)).text;
    this.emit(
      {
        kind: 'write',
        path,
        how: added === undefined ? 'other' : 'text',
        added,
        after,
        from,
        appends: append,
        isPatched,
        edit,
      },
      scope,
    );
  }

  shared<T>(create: () => T): T {
    if (!this.states.has(create)) this.states.set(create, create());
    return this.states.get(create) as T;
  }

  /** Walks the traps that were set after the first `kept`. */
  runTraps(kept = 0): void {
    // A trap may set another.
    while (this.traps.length > kept) routeTo(this.traps.pop()?.() ?? {}, 'shown');
  }

  /** Marks the effects of `work` as a script's. One that another script runs counts as a part of that one. */
  within<T>(script: Script, work: () => T): T {
    const outer = this.script;
    outer?.sources.push(...script.sources);
    // What comes through a descriptor stands in the command line itself.
    this.script = outer ?? (script.file.startsWith('/dev/') ? undefined : script);
    const result = work();
    this.script = outer;
    return result;
  }

  isInScript(): boolean {
    return this.depths.scripts > 0;
  }

  countCommand(): void {
    countWork(10);
    if (++this.commands > LIMITS.commands) throw new LimitError('the number of commands', `${LIMITS.commands}`);
  }

  deeper<T>(kind: 'nesting' | 'scripts', work: () => T): T {
    if (++this.depths[kind] > LIMITS[kind]) throw new LimitError(`the depth of ${kind}`, `${LIMITS[kind]}`);
    const result = work();
    this.depths[kind]--;
    return result;
  }
}

/** An env file's values stay out of the analysis, so that no effect or message can hold one. */
function onDisk(path: string): Output {
  return deferred(() => {
    if (isEnvFileName(basename(realPath(path)))) return undefined;
    // These would be Belay's own descriptors.
    if (/^\/(?:dev|proc)\//.test(path) && !path.startsWith('/dev/shm/')) return undefined;
    return textIfReadable(path, LIMITS.characters);
  });
}
