import type { Host, Hosts } from '../core/host.ts';
import { claudeCode } from './claude-code/host.ts';
import { codex } from './codex/host.ts';
import { copilot } from './copilot/host.ts';
import { cursor, vsCode } from './editors.ts';

export const hosts: Hosts = [claudeCode, codex, copilot, cursor, vsCode];

const withoutBatches = (host: Host): Host => ({ ...host, can: { ...host.can, batch: false } });

/** The agents as the plugin's command hooks hear them. To start fewer processes, none is wired to the end of a batch. */
export const pluginHosts: Hosts = [withoutBatches(claudeCode), ...hosts.slice(1)];
