import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.ts';
import { declaredHooks } from './declared.ts';
import { generateModules, importOfHook } from './generate.ts';
import { manifestOf } from './manifest.ts';
import { ROOT, write, writeJson } from './output.ts';
import { rulesPage, settingsPage } from './reference.ts';
import { settingsSchema } from './schema.ts';
import { writeTemplates } from './templates.ts';

// First, so that a build that only works on top of an earlier one fails here too.
rmSync(join(ROOT, '.generated'), { recursive: true, force: true });
const hooks = await declaredHooks();
generateModules(hooks);
rmSync(join(ROOT, 'dist'), { recursive: true, force: true });

function entryOf(name: string): string {
  const run = `import { runScript } from '../src/runtime/script.ts';\nrunScript([{ ...hook, name: '${name}' }]);`;
  write(`.generated/${name}.entry.js`, `${importOfHook(name, 'hook')}\n${run}\n`);
  return `.generated/${name}.entry.js`;
}

const programs = {
  ...Object.fromEntries(hooks.map(({ name }) => [`${name}.cjs`, bundle(entryOf(name))])),
  'all-hooks.cjs': bundle('src/entries/all-hooks.ts'),
  'belay.cjs': bundle('src/entries/belay.ts'),
  'cli.cjs': bundle('src/entries/cli.ts'),
  'runtime.cjs': bundle('src/entries/runtime.ts'),
  'module.js': bundle('src/module/register.ts', { format: 'esm', platform: 'neutral' }),
};
for (const [file, text] of Object.entries(programs)) write(`dist/${file}`, await text);

writeTemplates();
writeJson('dist/belay.schema.json', settingsSchema(hooks));
// Claude Code installs from the manifest at the root, but loads a plugin's name and options from this one.
copyFileSync(join(ROOT, 'plugin.json'), join(ROOT, '.claude-plugin/plugin.json'));
writeJson('hooks/hooks.json', manifestOf(hooks));
write('docs/rules.md', rulesPage(hooks));
write('docs/settings.md', settingsPage(hooks));
