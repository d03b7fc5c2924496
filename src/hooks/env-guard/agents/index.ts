import type { HostSwitches } from '../../../core/host.ts';
import { switches as codex } from './codex.ts';

/** These are guarded whichever agent runs, since one agent can edit another's settings. */
export const AGENT_SWITCHES: readonly HostSwitches[] = [codex];
