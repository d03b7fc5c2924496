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
  .tox .nox .hypothesis .ipynb_checkpoints .next .nuxt .svelte-kit .astro .angular .docusaurus .expo .turbo .nx
  .vite .swc .vercel .netlify .serverless .aws-sam cdk.out .terraform .gradle .dart_tool .stack-work dist-newstyle
  elm-stuff DerivedData CMakeFiles .nyc_output htmlcov .coverage lcov.info playwright-report storybook-static .DS_Store
  Thumbs.db .zcompdump* index.lock .*cache .coverage.* cmake-build-* *.egg-info *.pyc *.pyo *.o *.class *.tsbuildinfo
  *.pid`);

/** Names for files that programs leave behind, which people also give to what they keep. */
export const isLeftoverName = anyOf('nohup.out *.log *.log.* *.tmp *.swp *.swo *.orig *.rej *.bak *~');

/** The usual names for a build's output. */
export const isBuildName = anyOf('dist build out target coverage');

const isManifestName = anyOf(`package.json deno.json Cargo.toml go.mod pom.xml build.xml build.sbt build.gradle
  build.gradle.kts settings.gradle settings.gradle.kts CMakeLists.txt meson.build pyproject.toml setup.py pubspec.yaml
  mix.exs composer.json Gemfile`);

/** Folders that one tool makes, and the manifests of that tool. */
const TOOL_FOLDERS = [
  [anyOf('.build'), anyOf('Package.swift')],
  [anyOf('.output'), anyOf('nuxt.config.* nitro.config.*')],
  [anyOf('bin obj'), anyOf('*.csproj *.fsproj *.vbproj')],
  [anyOf('_build deps'), anyOf('mix.exs rebar.config dune-project')],
  [anyOf('vendor'), anyOf('composer.json go.mod')],
  [anyOf('Pods'), anyOf('Podfile')],
  [anyOf('zig-out'), anyOf('build.zig')],
] as const;

/** For a name that builds give to their folders: a test for the name of the manifest that would lie beside it. */
export function manifestTestFor(folder: string): ((name: string) => boolean) | undefined {
  return isBuildName(folder) ? isManifestName : TOOL_FOLDERS.find(([isFolder]) => isFolder(folder))?.[1];
}

export const isTempName = anyOf('tmp temp .tmp .temp');

/** Other names for output, which now and then hold source instead. */
export const isOutputName =
  anyOf(`logs log cache caches obj venv .build .output _build _site test-results dist-* build-*
  *-cache *_cache`);

/** Names for source, which a project that ignores them generates or downloads. */
export const isGeneratedName = anyOf(`bin lib libs es esm cjs umd types typings public site static vendor deps Pods
  packages gen generated __generated__ .generated output release Release Debug artifacts reports bundle .bundle .yarn _
  bazel-* zig-out *-build *-dist *.min.* *bundle.js *.d.ts *.map *.so *.a *.dylib *.dll *.exe *.obj *.wasm *.jar *.whl
  *.tgz *.out *.aux *.lock *-lock.json *.generated.* *.gen.* *_pb2.py *.pb.go junit.xml coverage.*`);
