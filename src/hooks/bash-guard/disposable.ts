import { basename } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';
import { wildcardSource } from '../../lib/patterns.ts';
import { isBackup } from './backups.ts';

/** Names that only tools use. */
const TOOL_MADE = `node_modules bower_components .pnpm-store .npm .venv __pycache__ __pypackages__ .eggs .tox .nox
  .hypothesis .ipynb_checkpoints .next .nuxt .output .svelte-kit .astro .angular .docusaurus .expo .turbo .nx .vite .swc
  .vercel .netlify .serverless .aws-sam cdk.out .terraform .gradle .dart_tool .build .stack-work dist-newstyle elm-stuff
  DerivedData CMakeFiles .nyc_output htmlcov .coverage lcov.info playwright-report test-results storybook-static
  .DS_Store Thumbs.db nohup.out .*cache .coverage.* cmake-build-* *.egg-info *.pyc *.pyo *.o *.class *.tsbuildinfo
  *.log *.log.* *.tmp *.swp *.swo *.orig *.rej *.bak *.pid *~`;

/** Names for output, which now and then hold source instead. */
const OUTPUT = `dist build out target coverage tmp temp .tmp .temp logs log cache caches obj venv _build _site
  dist-* build-* *-cache *_cache`;

/** Names for source, which a project that ignores them generates or downloads. */
const GENERATED = `bin lib libs es esm cjs umd types typings public site static vendor deps Pods packages gen generated
  __generated__ .generated output release Release Debug artifacts reports bundle .bundle .yarn _ bazel-* zig-out *-build
  *-dist *.min.* *bundle.js *.d.ts *.map *.so *.a *.dylib *.dll *.exe *.obj *.wasm *.jar *.whl *.tgz *.out *.aux
  *.lock *-lock.json *.generated.* *.gen.* *_pb2.py *.pb.go junit.xml coverage.*`;

/** Files that mark a virtualenv, and a cache that follows the Cache Directory Tagging Specification. */
export const DISPOSABLE_MARKERS = ['pyvenv.cfg', 'CACHEDIR.TAG'];

const SOURCES = '.ts .tsx .mts .cts .jsx .coffee .scss .sass .less';

function anyOf(globs: string): () => RegExp {
  return lazy(() => new RegExp(`^(?:${globs.split(/\s+/).map(wildcardSource).join('|')})$`));
}

const toolMade = anyOf(TOOL_MADE);
const output = anyOf(OUTPUT);
const generated = anyOf(GENERATED);

/** Whether a path, from the top of the project, is or lies in something that only tools make. */
export function isToolMade(path: string): boolean {
  const names = path.split('/');
  return (isBackup(path) ? names.slice(0, -1) : names).some((name) => toolMade().test(name));
}

/** The start of a path up to its first folder that is named as output is. */
export function outputFolderIn(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  const place = folders.findIndex((name) => output().test(name));
  return place < 0 ? undefined : folders.slice(0, place + 1).join('/');
}

/** Whether an ignored file or folder is, going by its name or by a source of that name beside it, made by a build. */
export function isGenerated(absolute: string): boolean {
  const stem = absolute.replace(/\.(?:[cm]?js|css)$/, '');
  const isCompiled = stem !== absolute && SOURCES.split(' ').some((extension) => statOf(stem + extension));
  return isCompiled || generated().test(basename(absolute));
}
