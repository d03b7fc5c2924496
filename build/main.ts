import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.ts';
import { declaredHooks } from './declared.ts';
import { generateModules, importOfHook } from './generate.ts';
import { manifestOf } from './manifest.ts';
import { ROOT, write, writeJson } from './output.ts';
import { rulesPage, settingsPage } from './reference.ts';
import { settingsSchema } from './schema.ts';
import { writeTemplates } from './templates.ts';

const hooks = await declaredHooks();
generateModules(hooks);
rmSync(join(ROOT, 'dist'), { recursive: true, force: true });

const bundles = hooks.map(({ name }) => {
  const entry = `.generated/${name}.entry.js`;
  const run = `import { runScript } from '../src/runtime/script.ts';\nrunScript([{ ...hook, name: '${name}' }]);`;
  write(entry, `${importOfHook(name, 'hook')}\n${run}\n`);
  return bundle(entry, `dist/${name}.cjs`);
});
// Each file in src/entries/ is a program of its own.
const entries = readdirSync(join(ROOT, 'src/entries'));
bundles.push(...entries.map((file) => bundle(`src/entries/${file}`, `dist/${file.replace(/\.ts$/, '.cjs')}`)));
bundles.push(bundle('src/module/register.ts', 'dist/module.js', { format: 'esm', platform: 'neutral' }));
await Promise.all(bundles);

writeTemplates();
writeJson('dist/belay.schema.json', settingsSchema(hooks));
writeJson('hooks/hooks.json', manifestOf(hooks));
write('docs/rules.md', rulesPage(hooks));
write('docs/settings.md', settingsPage(hooks));
