import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Hook, isGuard } from '../src/core/hook.ts';
import type { Protections } from '../src/hosts/claude-code/launch/failure.ts';
import { bundle, nodeProgram } from './bundle.ts';
import { declaredHooks, generateModules, importOfHook, settingsFor } from './generate.ts';
import { writeManifests } from './manifests.ts';
import { ROOT, write, writeJson } from './output.ts';
import { rulesPage, settingsPage } from './reference.ts';
import { settingsSchema } from './schema.ts';
import { writeTemplates } from './templates.ts';
import { writeWiring } from './wiring.ts';

// First, so that a build that only works on top of an earlier one fails here too.
rmSync(join(ROOT, '.generated'), { recursive: true, force: true });
const hooks = await declaredHooks();
generateModules(hooks);
rmSync(join(ROOT, 'dist'), { recursive: true, force: true });

const WITH_ANALYSER = [
  "import { analyse } from '../src/hooks/analyse.ts';",
  "import { workspace } from '../src/workspace/index.ts';",
];
const WITHOUT_ANALYSER = [
  "import { turnsOf } from '../src/workspace/turns/session-turns.ts';",
  'const [workspace, analyse] = [{ turnsOf }];',
];

/** Only a hook that reads effects is linked with the analyser. */
function entryOf({ name, rules, on, tracker, needsEffects }: Hook): string {
  const analyses = rules || on?.edits || tracker || needsEffects;
  const lines = [
    importOfHook(name, 'hook'),
    "import { runScript } from '../src/core/runtime/script.ts';",
    "import { hosts } from '../src/hosts/index.ts';",
    ...(analyses ? WITH_ANALYSER : WITHOUT_ANALYSER),
    `runScript({ hooks: [{ ...hook, name: '${name}' }], hosts, workspace, analyse });`,
  ];
  write(`.generated/${name}.entry.js`, `${lines.join('\n')}\n`);
  return `.generated/${name}.entry.js`;
}

const protectionsOf = (held: readonly Hook[]): Protections => ({
  guards: held.some(isGuard),
  screensOutput: held.some((hook) => hook.on?.output),
});

const scriptOf = (hook: Hook): Promise<string> =>
  nodeProgram(entryOf(hook), protectionsOf([hook]), {
    plugins: [settingsFor(hook.name, hooks, [hook])],
  });

const programs = {
  ...Object.fromEntries(hooks.map((hook) => [`${hook.name}.cjs`, scriptOf(hook)])),
  'all-hooks.cjs': nodeProgram('src/entries/all-hooks.ts', protectionsOf(hooks)),
  // An old Node must be able to parse the launcher, to reach its message.
  'belay.cjs': nodeProgram('src/entries/belay.ts', protectionsOf(hooks), { target: 'node12' }),
  'cli.cjs': nodeProgram('src/entries/cli.ts', null),
  'runtime.cjs': nodeProgram('src/entries/runtime.ts', protectionsOf([]), {
    plugins: [settingsFor('runtime', hooks, [])],
  }),
  'module.js': bundle('src/hosts/claude-code/module/register.ts', { format: 'esm', platform: 'neutral' }),
};
for (const [file, text] of Object.entries(programs)) write(`dist/${file}`, await text);

writeTemplates();
writeJson('dist/belay.schema.json', settingsSchema(hooks));
writeManifests(hooks);
hooks.forEach(writeWiring);
write('docs/rules.md', rulesPage(hooks));
write('docs/settings.md', settingsPage(hooks));
