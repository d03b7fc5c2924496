import { type BuildOptions, build } from 'esbuild';
import { digest } from '../src/support/text.ts';
import { lazyImports } from './lazy-imports.ts';
import { licenceNotices } from './licences.ts';
import { ROOT } from './output.ts';
import { withoutSemver } from './without-semver.ts';

const BANNER = '// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.\n';

async function compile(entry: string, options: BuildOptions): Promise<{ code: string; notices: string }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    mainFields: ['module', 'main'],
    legalComments: 'none',
    plugins: [lazyImports, withoutSemver],
    ...options,
    write: false,
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  return { code: outputFiles[0]?.text.replaceAll('/* @__PURE__ */ ', '') ?? '', notices: licenceNotices(inputs) };
}

/** One readable, self-contained file. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { code, notices } = await compile(entry, options);
  return BANNER + code + notices;
}

/** Node reads an ASCII file faster, and V8 holds it in half the memory. esbuild leaves patterns and comments as they are. */
function asAscii(text: string): string {
  return text.replace(/[\x80-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The same behind `src/runtime/launcher.ts`, which says why. */
export async function launchedBundle(entry: string): Promise<string> {
  const { code, notices } = await compile(entry, {});
  const source = `(function (require, module, __filename, __dirname) {\n${code}})\n`;
  const launcher = await compile('src/runtime/launcher.ts', { define: { BUNDLE_DIGEST: `"${digest(source)}"` } });
  const note =
    '// This comment is the program. The launcher above runs it, compiled by way of a cache, which halves its start.';
  const comment = `/*\n${source.replace(/\*(\\*\/)/g, '*\\$1')}*/`;
  return asAscii(`${BANNER}${launcher.code}\n${note}\nfunction bundledCode() {${comment}}\n${notices}`);
}
