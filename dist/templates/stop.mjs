/// <reference path="belay.d.ts" />
import { spawnSync } from 'node:child_process';

/** @type {import('belay').Hook} */
export default {
  summary: 'Sends the agent back once when its changes hold a conflict marker.',
  on: {
    stop({ again }, { place }) {
      // Without this, an agent that cannot put it right would never stop.
      if (again) return;
      const git = spawnSync('git', ['diff', 'HEAD', '--check'], { cwd: place.cwd, encoding: 'utf8', timeout: 10_000 });
      if (git.error) throw git.error;
      const markers = git.stdout.split('\n').filter((line) => line.endsWith('leftover conflict marker'));
      if (markers.length > 0) return { toAgent: `Resolve these conflicts before you finish:\n${markers.join('\n')}` };
    },
  },
};
