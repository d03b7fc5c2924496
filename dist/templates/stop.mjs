/// <reference path="belay.d.ts" />
import { spawnSync } from 'node:child_process';

/** @type {import('belay').Hook} */
export default {
  summary: 'Tells the agent once to keep working when its changes contain a conflict marker.',
  on: {
    stop({ again }, { place }) {
      // Without this, an agent that cannot fix it would never stop.
      if (again) return;
      const git = spawnSync('git', ['diff', 'HEAD', '--check'], { cwd: place.cwd, encoding: 'utf8', timeout: 10_000 });
      if (git.error) throw git.error;
      const markers = git.stdout.split('\n').filter((line) => line.endsWith('leftover conflict marker'));
      if (markers.length > 0) return { toAgent: `Resolve these conflicts before you finish:\n${markers.join('\n')}` };
    },
  },
};
