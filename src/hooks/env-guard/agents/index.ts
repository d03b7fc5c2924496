import { switches as claudeCode } from './claude-code.ts';
import { switches as codex } from './codex.ts';
import { switches as copilot } from './copilot.ts';
import type { AgentSwitches } from './switches.ts';

/** These are guarded whichever agent runs, since one agent can edit another's settings. */
export const AGENT_SWITCHES: readonly AgentSwitches[] = [claudeCode, codex, copilot];
