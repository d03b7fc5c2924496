import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { OLDEST_NODE, type Protections } from '../src/hosts/claude-code/launch/failure.ts';
import { belayFirst, type Section, withContents } from './arrange.ts';
import { lazyImports } from './lazy-imports.ts';
import { licenceNotices } from './licences.ts';
import { ROOT } from './output.ts';

/** node-notifier asks semver (75 kB) and is-wsl only about macOS and Windows, where Belay does not use it. */
const withoutUnused: Plugin = {
  name: 'without-unused',
  setup(build) {
    build.onResolve({ filter: /^(semver|is-wsl)$/ }, ({ path, importer }) =>
      importer.includes('node-notifier') ? { path, namespace: 'omitted' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'omitted' }, () => ({ contents: '' }));
  },
};

const BANNER = '// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.\n';

/** ASCII needs no decoding, and V8 holds it in half the memory. esbuild leaves patterns and comments as they are. */
function asAscii(text: string): string {
  return text.replace(/[\x80-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function link(entry: string, options: BuildOptions): Promise<{ code: string; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    mainFields: ['module', 'main'],
    legalComments: 'none',
    ...options,
    plugins: [lazyImports, withoutUnused, ...(options.plugins ?? [])],
    write: false,
    metafile: true,
  });
  return { code: outputFiles[0]?.text.replaceAll('/* @__PURE__ */ ', '') ?? '', metafile };
}

/** One readable, self-contained file. */
export async function bundle(entry: string, options: BuildOptions, first: Section[] = []): Promise<string> {
  const { code, metafile } = await link(entry, options);
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const licences = { title: "the packages' licences", text: licenceNotices(inputs) };
  return asAscii(withContents(BANNER, [...first, ...belayFirst(code, metafile.inputs), licences]));
}

/** A bundle for Node, which on a Node that is too old answers for hooks with these protections and runs nothing else. */
export async function nodeProgram(
  entry: string,
  protections: Protections | null,
  options: BuildOptions = {},
): Promise<string> {
  // As text, since esbuild would add a line to every module for an object.
  const define = { PROTECTIONS: JSON.stringify(JSON.stringify(protections)) };
  const { code } = await link('src/entries/old-node.ts', { format: 'iife', target: 'node12', define });
  const text = `"use strict";\nif (parseInt(process.versions.node, 10) < ${OLDEST_NODE}) {\n${code}}\n`;
  return bundle(entry, options, [{ title: `what runs in place of the rest before Node ${OLDEST_NODE}`, text }]);
}
