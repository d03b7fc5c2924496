import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import type { Hook } from '../src/core/hook.ts';
import { catalogOf } from '../src/core/settings/catalog.ts';
import type { Fields } from '../src/lib/values.ts';
import { ROOT, write } from './output.ts';
import { settingsSchema } from './schema.ts';

/** Every file in `scripts/` is a hook, named as the file is. */
export async function declaredHooks(): Promise<Hook[]> {
  const folder = join(ROOT, 'scripts');
  const files = readdirSync(folder).filter((file) => file.endsWith('.ts'));
  return Promise.all(
    files.sort().map(async (file) => {
      const hook: Hook | undefined = (await import(pathToFileURL(join(folder, file)).href)).default;
      if (!hook) throw new Error(`scripts/${file} must have "export default defineHook({ ... })"`);
      return { ...hook, name: file.slice(0, -'.ts'.length) };
    }),
  );
}

/** ajv's check of the settings as plain code, so that no hook pays for compiling a schema. */
function validatorOf(schema: Fields, validateSchema: boolean): string {
  const ajv = new Ajv({
    allErrors: true,
    validateSchema,
    allowUnionTypes: true,
    allowMatchingProperties: true,
    inlineRefs: false,
    code: { source: true, esm: true, lines: true },
  });
  // The code holds a copy of the schema, and needs none of its prose.
  const bare = JSON.stringify(schema, (key, value) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  );
  const code = standalone(ajv, ajv.compile(JSON.parse(bare)));
  // ajv writes `require` for its helpers even in an ES module.
  return code.replace(
    /const (\w+) = require\("([^"]+)"\)\.default;/g,
    'import $1_ from "$2.js"; const $1 = $1_.default ?? $1_;',
  );
}

export const importOfHook = (name: string, as: string): string => `import ${as} from '../scripts/${name}.ts';`;

/** These hooks' settings say what is secret and how long copies are kept, which every bundle must know. */
const SHARED = ['secrets-scan', 'env-guard', 'undo'];

function writeSettingsModules(folder: string, hooks: readonly Hook[], held: readonly Hook[]): void {
  const others = hooks
    .filter((hook) => !held.includes(hook))
    .map(({ name, settings }) => ({ name, summary: '', settings: SHARED.includes(name) ? settings : undefined }));
  const partial = Object.entries(catalogOf(others)).map(([name, entry]) => [name, { ...entry, isPartial: true }]);
  const catalog = { ...catalogOf(held), ...Object.fromEntries(partial) };
  write(`${folder}/catalog.js`, `export const catalog = ${JSON.stringify(catalog)};\n`);
  const withSettings = others.filter(({ settings }) => settings);
  // Checking a schema is slow, and the whole one holds all the parts.
  write(`${folder}/validate.js`, validatorOf(settingsSchema(held, withSettings), others.length === 0));
}

/** Gives a bundle a catalog and a validator that know other hooks by name only, so that their changes leave it as it is. */
export function settingsFor(bundle: string, hooks: readonly Hook[], held: readonly Hook[]): Plugin {
  const folder = `.generated/${bundle}`;
  writeSettingsModules(folder, hooks, held);
  return {
    name: 'settings',
    setup: (build) =>
      build.onResolve({ filter: /^#generated\/(catalog|validate)$/ }, ({ path }) => ({
        path: join(ROOT, `${path.replace('#generated', folder)}.js`),
      })),
  };
}

/** Writes the modules that `src/core/settings/generated.d.ts` describes. */
export function generateModules(hooks: readonly Hook[]): void {
  writeSettingsModules('.generated', hooks, hooks);
  const imports = hooks.map(({ name }, index) => importOfHook(name, `hook${index}`));
  const list = hooks.map(({ name }, index) => `{ ...hook${index}, name: '${name}' }`);
  write('.generated/hooks.js', `${imports.join('\n')}\nexport const hooks = [${list.join(', ')}];\n`);
}
