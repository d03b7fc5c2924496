import type { Place } from '../lib/paths/place.ts';
import type { Fields } from '../lib/values.ts';
import type { DecodedCall, Operation, ToolCall } from './call.ts';
import type { EventName, HostEvent } from './events.ts';
import type { Finding } from './finding.ts';
import type { TelemetryEntry } from './state/telemetry.ts';
import type { Outcome } from './verdict.ts';

type Env = NodeJS.ProcessEnv;

/** One event from an agent, and the way to answer it. */
export interface Message {
  /** The agent's own name for the event. */
  name: string;
  cwd: string | undefined;
  session: string;
  /** The subagent's id; undefined on the main thread. */
  agent: string | undefined;
  /** How long the agent waits for the reply, in seconds. */
  timeout: number;
  /** The call must be stopped unless the guards reach a verdict. */
  guarded: boolean;
  /** The events of Belay's that it can lead to. */
  serves: readonly EventName[];
  /** The prompt's text or the tool's output, for when it has to be withheld. */
  content: unknown;
  /** Throws when the event is malformed. Undefined where it means nothing to Belay. */
  decode(complete: (call: DecodedCall) => ToolCall): HostEvent | undefined;
  /** The reply in the agent's format; a list is printed an item to a line. Undefined where there is nothing to say. */
  encode(outcome: Outcome): object | undefined;
}

export interface Sandbox {
  /** A folder that keeps what is written to it, if there is one. */
  stateDir: string | undefined;
  /** What the user can do about it. */
  fix: string;
}

/** All that Belay knows of one agent program. Nothing outside a host's folder knows its formats. */
export interface Host {
  /** Names the agent in the log, and in its manifest's lines: `belay.cjs copilot:PreToolUse`. */
  id: string;
  /** Whether an event shows itself to be this agent's. Variables alone do not: one agent may be started inside another. */
  recognises(input: Fields, env: Env): boolean;
  /** Set for a program that loads other agents' hooks, and in which Belay only says that it guards nothing. */
  unsupported?: true;
  /** The program, and what users call the agent in it: `Claude Code` and `Claude`. */
  name: string;
  agentName: string;
  can: {
    /** Put a question to the user. Without that, a question becomes a denial. */
    ask: boolean;
    /** Replace a tool's output before the model sees it. */
    rewriteOutput: boolean;
    /** Tell when a batch of calls has ended. Without that, edits are caught up around the next other call. */
    batch: boolean;
  };
  /** Set where a command's output reaches the model past the hooks unless the command ends soon. */
  missesSlowOutput?: true;
  /** The arguments with which the agent would wait for a command's end, if it can be made to. */
  waitingArguments?(call: DecodedCall): Fields;
  /** Set where the agent can type into a running command without any hook being told. */
  typesUnchecked?: true;
  /** `input` is empty where the event could not be parsed. Undefined for an event that Belay does not listen to. */
  receive(input: Fields, wiredTo: string | undefined, env: Env): Message | undefined;
  /** The folder in which the session started. */
  projectFolder(env: Env): string | undefined;
  /** The folders that the user has added to the session. It is asked only about a path outside the project. */
  addedFolders?(place: Place): string[];
  /** The folder from which the agent runs the plugin. */
  pluginFolder(env: Env): string | undefined;
  /** An option that the user gave the plugin through the agent. */
  option(name: string, env: Env): string | undefined;
  /** Whether an escape sequence in a reply reaches a terminal. */
  hasTerminal(env: Env): boolean;
  /** Leaves an alert for the agent to show in the way that its user has chosen. False where it would not. */
  passAlert?(alert: { title: string; message: string }, env: Env): boolean;
  /** Set where the agent runs hooks in a sandbox that hides Belay's folder. */
  sandboxOf?(place: Place): Sandbox | undefined;
  /** What the user types to run one of Belay's commands, such as `off push-guard`. */
  command(line: string): string;
  /** The same command, as the agent runs it in its shell. */
  shellCommand(line: string): string;
  /** Whether a field of a tool's output holds an image or the like, which a marker would corrupt. */
  isMedia(key: string, owner: Fields): boolean;
  /** An output without its text. `caveat` is set where that may not be enough, so that the turn has to end. */
  withhold(output: unknown): { replacement: unknown; caveat?: string };
}

/** The first is taken in doubt. */
export type Hosts = readonly [Host, ...Host[]];

export type SampleOperation = Extract<Operation, { kind: 'command' | 'read' | 'write' }>;

/** What `belay doctor` asks of one agent. It is no part of `Host`, so that the hooks' bundles need not hold it. */
export interface AgentChecks {
  /** The agent's program, which answers `--version`. */
  program: string;
  /** Whether the agent's settings name the plugin, enabled or not. */
  hasPlugin: boolean;
  /** Whether the agent has Belay and lets it run. After a problem here, no guard can be counted on. */
  installation(hasFiredLately: boolean): Finding[] | Promise<Finding[]>;
  /** What the recent events show of how calls reach Belay. */
  transport?(recent: readonly TelemetryEntry[]): Finding;
  /** The event, the script's arguments and the variables with which the agent would announce an operation. */
  sample(operation: SampleOperation, project: string): { event: Fields; args: string[]; env: Env };
  /** Why a reply stops the call. Undefined for a pass. */
  reasonIn(reply: Fields): string | undefined;
}

/** What it asks of Claude Code besides, whose folders hold what all agents share. */
export interface HostChecks extends AgentChecks {
  ownHooks(): Finding[];
  /** Set where the agent's sandbox keeps this command from testing a write. */
  sandboxed?: Finding;
  /** The variables that `notify` would get. `unread` is set where a webhook may be stored out of this command's reach. */
  notifyEnv(): { env: Env; unread?: Finding };
}
