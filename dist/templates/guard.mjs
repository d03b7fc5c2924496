/// <reference path="belay.d.ts" />
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** @type {import('belay').Hook} */
export default {
  summary: "Makes the agent use the project's package manager.",
  rules: [
    {
      id: 'use-pnpm',
      action: 'deny',
      reason: 'In a pnpm project, npm ignores the lock file and writes one of its own.',
      instead: 'Use pnpm: pnpm install, pnpm add or pnpm remove.',
      examples: {
        fixture: { files: { 'pnpm-lock.yaml': '' } },
        stops: ['npm install', 'cd app && sudo npm i -D vitest'],
        passes: ['pnpm install', 'npm install -g pnpm', 'echo "npm install"', { command: 'npm install', fixture: {} }],
      },
      match(effect, { place }) {
        if (effect.kind !== 'run' || effect.program !== 'npm') return;
        const args = effect.args.map((arg) => arg.text);
        const installs = args.some((arg) => ['install', 'i', 'ci', 'add', 'uninstall', 'update'].includes(arg));
        if (!installs || args.some((arg) => ['-g', '--global', 'run', 'exec'].includes(arg))) return;
        if (existsSync(join(place.project, 'pnpm-lock.yaml'))) return 'This would run npm in a pnpm project';
      },
    },
  ],
};
