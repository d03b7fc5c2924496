import { type BuildOptions, build } from 'esbuild';
import { lazyImports } from './lazy-imports.ts';
import { licenceNotices } from './licences.ts';
import { ROOT, write } from './output.ts';
import { withoutSemver } from './without-semver.ts';

/** Writes one readable, self-contained file. */
export async function bundle(entry: string, outfile: string, options: BuildOptions = {}): Promise<void> {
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
    banner: {
      js: `// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.`,
    },
    ...options,
    write: false,
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  write(outfile, outputFiles[0]?.text + licenceNotices(inputs));
}
