import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Hook } from '../src/core/hook.ts';
import { catalogOf } from '../src/core/settings/catalog.ts';
import { write } from './output.ts';
import { settingsSchema } from './schema.ts';

/** ajv's check of the settings as plain code, so that no hook pays for compiling a schema. */
function validatorOf(hooks: readonly Hook[]): string {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    allowMatchingProperties: true,
    inlineRefs: false,
    code: { source: true, esm: true, lines: true },
  });
  // The code holds a copy of the schema, and needs none of its prose.
  const bare = JSON.stringify(settingsSchema(hooks), (key, value) =>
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

/** Writes the modules that `src/core/settings/generated.d.ts` describes. */
export function generateModules(hooks: readonly Hook[]): void {
  write('.generated/catalog.js', `export const catalog = ${JSON.stringify(catalogOf(hooks))};\n`);
  write('.generated/validate.js', validatorOf(hooks));
  const imports = hooks.map(({ name }, index) => importOfHook(name, `hook${index}`));
  const list = hooks.map(({ name }, index) => `{ ...hook${index}, name: '${name}' }`);
  write('.generated/hooks.js', `${imports.join('\n')}\nexport const hooks = [${list.join(', ')}];\n`);
}
