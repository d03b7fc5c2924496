import { type BuildOptions, build } from 'esbuild';
import { OLDEST_NODE, type Protections } from '../src/hosts/claude-code/launch/failure.ts';
import { lazyImports } from './lazy-imports.ts';
import { licenceNotices } from './licences.ts';
import { ROOT } from './output.ts';
import { withoutSemver } from './without-semver.ts';

const BANNER = '// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.\n';

/** ASCII needs no decoding, and V8 holds it in half the memory. esbuild leaves patterns and comments as they are. */
function asAscii(text: string): string {
  return text.replace(/[\x80-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** One readable, self-contained file. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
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
  const code = outputFiles[0]?.text.replaceAll('/* @__PURE__ */ ', '');
  return asAscii(BANNER + code + licenceNotices(inputs));
}

/** A bundle for Node, which on a Node that is too old answers for hooks with these duties and runs nothing else. */
export async function nodeProgram(entry: string, protections: Protections | null, target = 'node20'): Promise<string> {
  const define = { PROTECTIONS: JSON.stringify(protections) };
  const head = await bundle('src/entries/old-node.ts', { format: 'iife', target: 'node12', define });
  const check = `if (parseInt(process.versions.node, 10) < ${OLDEST_NODE}) {\n${head.replace(BANNER, '')}}`;
  return bundle(entry, { target, banner: { js: `"use strict";\n${check}` } });
}
