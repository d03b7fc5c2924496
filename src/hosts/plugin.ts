import type { Host, Hosts } from '../core/host.ts';
import { WIRE_EVENTS as claudeCodeEvents } from './claude-code/events.ts';
import { claudeCode } from './claude-code/host.ts';
import { WIRE_EVENTS as codexEvents } from './codex/events.ts';
import { codex } from './codex/host.ts';
import { WIRE_EVENTS as copilotEvents } from './copilot/events.ts';
import { copilot } from './copilot/host.ts';
import { hosts } from './index.ts';

const EVENTS = { [claudeCode.id]: claudeCodeEvents, [codex.id]: codexEvents, [copilot.id]: copilotEvents };

const asWired = (host: Host): Host => ({
  ...host,
  can: { ...host.can, batch: false },
  unreportedTools: EVENTS[host.id]?.PostToolUse?.exceptTools,
});

/** The agents as the plugin's command hooks hear them: no hook is wired to the end of a batch, or of an edit. */
export const pluginHosts: Hosts = [asWired(hosts[0]), ...hosts.slice(1).map(asWired)];
