import { lazy } from '../memoize.ts';
import { wildcardSource } from '../patterns.ts';

// What the name of a file or folder suggests. Hooks ask `classify`, which weighs the other evidence too.

function anyOf(globs: string): (name: string) => boolean {
  const pattern = lazy(() => new RegExp(`^(?:${globs.split(/\s+/).map(wildcardSource).join('|')})$`));
  return (name) => pattern().test(name);
}

/** Folders of other people's code, and git's own. A search for the user's files leaves them out. */
export const isThirdPartyName = anyOf('node_modules site-packages __pycache__ Pods .git');

/** Names that only tools use. */
export const isToolName = anyOf(`node_modules bower_components .pnpm-store .npm .venv __pycache__ __pypackages__ .eggs
  .tox .nox .hypothesis .ipynb_checkpoints .next .nuxt .output .svelte-kit .astro .angular .docusaurus .expo .turbo .nx
  .vite .swc .vercel .netlify .serverless .aws-sam cdk.out .terraform .gradle .dart_tool .build .stack-work dist-newstyle
  elm-stuff DerivedData CMakeFiles .nyc_output htmlcov .coverage lcov.info playwright-report storybook-static .DS_Store
  Thumbs.db .zcompdump* index.lock .*cache .coverage.* cmake-build-* *.egg-info *.pyc *.pyo *.o *.class *.tsbuildinfo
  *.pid`);

/** Names for what programs leave behind, which people also give to what they keep. */
export const isLeftoverName = anyOf('test-results nohup.out *.log *.log.* *.tmp *.swp *.swo *.orig *.rej *.bak *~');

/** The usual names for a build's output. */
export const isBuildName = anyOf('dist build out target coverage');

export const isTempName = anyOf('tmp temp .tmp .temp');

/** Other names for output, which now and then hold source instead. */
export const isOutputName = anyOf('logs log cache caches obj venv _build _site dist-* build-* *-cache *_cache');

/** Names for source, which a project that ignores them generates or downloads. */
export const isGeneratedName = anyOf(`bin lib libs es esm cjs umd types typings public site static vendor deps Pods
  packages gen generated __generated__ .generated output release Release Debug artifacts reports bundle .bundle .yarn _
  bazel-* zig-out *-build *-dist *.min.* *bundle.js *.d.ts *.map *.so *.a *.dylib *.dll *.exe *.obj *.wasm *.jar *.whl
  *.tgz *.out *.aux *.lock *-lock.json *.generated.* *.gen.* *_pb2.py *.pb.go junit.xml coverage.*`);
