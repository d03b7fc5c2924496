import type { Fields } from '../../../lib/values.ts';

// The part of Claude Code's hooks-module API that Belay uses. Claude Code publishes no package of these types;
// `claude plugin validate` and the end-to-end tests hold them to the real thing.

export type Piece = { stream: 'stdout' | 'stderr'; text: string } | { exit: unknown };

export interface Permissions {
  directories: { path: string }[];
}

export interface Engine {
  plugin: { root: string };
  session: { id(): Promise<string>; cwd(): Promise<string>; usage(): Promise<{ cost?: { usd: number } }> };
  env: { get(name: string): Promise<string | undefined>; set(name: string, value: string): Promise<{ deny?: string }> };
  state: {
    get(ref: { plugin: 'engine'; key: 'rules' }): Promise<{ value?: Permissions }>;
    get(ref: { plugin: 'engine'; key: 'mode' }): Promise<{ value?: string }>;
  };
  fs: { read(path: string): Promise<string> };
  ui: {
    log(text: string): void;
    status(text: string | undefined): void;
    /** The label that was chosen, or what was typed. Rejects where nobody can answer. */
    ask(question: string, choices: { header: string; options: string[] }): Promise<string>;
    notify(text: string, options: { title: string }): Promise<{ isSent: boolean; channel?: string }>;
  };
  clock: { after(ms: number, then: () => void): unknown };
  process: {
    hookEnv(): Promise<Record<string, string>>;
    open(request: { argv: string[]; env: Record<string, string> }): Promise<{ token: unknown; pid?: number }>;
    send(request: { token: unknown; text: string }): Promise<void>;
    read(request: { token: unknown }): Promise<Piece>;
    signal(request: { token: unknown; signal: 'SIGKILL' }): Promise<void>;
    run(
      argv: string[],
      init?: { env: Record<string, string>; stdin: string; timeoutMs: number },
    ): Promise<{ exitCode: number; stdout: string; stderr: string }>;
  };
}

/** What the hooks beneath a `classic.*` event answered. */
export interface Result extends Fields {
  additionalContext?: string[];
}

export type Next<Input> = ((event: Input) => Promise<Result>) & { called?: boolean };
type EngineHook<Input> = ($: Engine, event: Input, next: Next<Input>) => Promise<Result> | Result;

interface Registration<Input> {
  catch(handler: EngineHook<Input>): void;
}

export interface On {
  <Input>(event: string, hook: EngineHook<Input>): Registration<Input>;
  <Input>(event: string, matcher: Fields, hook: EngineHook<Input>): Registration<Input>;
}

export interface Row {
  agentId?: string;
  message: { content: Fields[] };
}
