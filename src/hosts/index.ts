import type { Hosts } from '../core/host.ts';
import { claudeCode } from './claude-code/host.ts';
import { codex } from './codex/host.ts';
import { copilot } from './copilot/host.ts';
import { cursor, vsCode } from './editors.ts';

export const hosts: Hosts = [claudeCode, codex, copilot, cursor, vsCode];
