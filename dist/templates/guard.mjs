/// <reference path="belay.d.ts" />

/** @type {import('belay').Hook} */
export default {
  summary: 'Keeps the agent from publishing the package.',
  rules: [
    {
      id: 'publish',
      action: 'deny',
      reason: 'A published version cannot be taken back.',
      instead: 'Try it with --dry-run, and leave the release to the user.',
      examples: {
        stops: ['npm publish', 'cd app && sudo pnpm publish --tag next'],
        passes: ['npm publish --dry-run', 'echo "npm publish"'],
      },
      match(effect) {
        if (effect.kind !== 'run' || !['npm', 'pnpm', 'yarn'].includes(effect.program)) return;
        const args = effect.args.map((arg) => arg.text);
        if (args.includes('publish') && !args.includes('--dry-run')) return 'This would publish the package';
      },
    },
  ],
};
