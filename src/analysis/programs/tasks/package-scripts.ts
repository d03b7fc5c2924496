import { dirname, join, resolve } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Arg } from '../../../core/effect.ts';
import { upwardFrom } from '../../../lib/folders.ts';
import { wildcard } from '../../../lib/patterns.ts';
import { type Fields, isFields } from '../../../lib/values.ts';
import { expandGlob } from '../../glob.ts';
import type { Invocation, Nested, Output } from '../../program.ts';
import { joinedOutputs } from '../../values.ts';

export interface Package {
  folder: string;
  /** The file that holds the manifest. */
  file: string;
  manifest: Fields;
}

function parseManifest(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Bun and Deno take comments and trailing commas.
    return parse(text);
  }
}

function packageIn(folder: string, call: Invocation, file = 'package.json'): Package | undefined {
  const path = resolve(folder, file);
  const { text } = call.contentOf(path);
  if (text === undefined) return undefined;
  const manifest = parseManifest(text);
  return { folder: dirname(path), file: path, manifest: isFields(manifest) ? manifest : {} };
}

export function packageAround(start: string, call: Invocation, files = ['package.json']): Package | undefined {
  for (const folder of upwardFrom(start)) {
    const found = files.map((file) => packageIn(folder, call, file)).find(Boolean);
    if (found) return found;
  }
  return undefined;
}

/** The top of the workspace that a folder lies in. */
export function workspaceAround(start: string, call: Invocation): Package | undefined {
  for (const folder of upwardFrom(start)) {
    const found = packageIn(folder, call);
    if (found?.manifest.workspaces || call.contentOf(join(folder, 'pnpm-workspace.yaml')).text !== undefined)
      return found ?? { folder, file: join(folder, 'package.json'), manifest: {} };
  }
  return undefined;
}

/** The packages of a workspace that go by one of the given names or paths; all of them where none is given. */
export function workspacesOf({ folder, manifest }: Package, filters: string[], call: Invocation): Package[] {
  const declared = isFields(manifest.workspaces) ? manifest.workspaces.packages : manifest.workspaces;
  const pnpm = call.contentOf(join(folder, 'pnpm-workspace.yaml')).text ?? '';
  const globs = Array.isArray(declared) ? declared : (pnpm.match(/(?<=^ *- +['"]?)[\w.*][^\s'"]*/gm) ?? []);
  // A filter that leaves packages out, or picks them by their changes, may choose any.
  const patterns = filters
    .filter((filter) => !/^!|\[/.test(filter))
    .map((filter) => wildcard(filter.replace(/^\.\.\.\^?|^\{?\.\/|\^?\.\.\.$|[{}]|\/$/g, '')));
  return globs
    .flatMap((glob) => expandGlob(`${String(glob).replace(/^\.\//, '').replace('**', '*')}/package.json`, folder))
    .flatMap((file) => {
      const found = packageIn(join(folder, dirname(file)), call);
      const name = String(found?.manifest.name);
      const aliases = [dirname(file), name, name.replace(/^@.*\//, '')];
      const isChosen = patterns.length === 0 || patterns.some((pattern) => aliases.some((each) => pattern.test(each)));
      return found && isChosen ? found : [];
    });
}

export function scriptsOf({ manifest }: Package): Record<string, string> {
  const entries = Object.entries(isFields(manifest.scripts) ? manifest.scripts : {});
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

export function runWithArguments(call: Invocation, script: string, args: Arg[], nested: Nested): Output {
  return call.runScript(args.length > 0 ? `${script} "$@"` : script, args, nested);
}

/** Runs a script, if the package has it, with those that go before and after it. */
export function runPackageScript(
  call: Invocation,
  found: Package,
  name: string,
  args: Arg[] = [],
  withPreAndPost = true,
): Output {
  const scripts = scriptsOf(found);
  if (!Object.hasOwn(scripts, name)) return {};
  const env = { npm_package_name: String(found.manifest.name), npm_package_version: String(found.manifest.version) };
  const steps = withPreAndPost ? [`pre${name}`, name, `post${name}`] : [name];
  const script = { file: found.file, part: `script ${name}`, sources: [] };
  return call.within(script, () =>
    joinedOutputs(
      steps
        .filter((step) => Object.hasOwn(scripts, step))
        .map((step) =>
          runWithArguments(call, scripts[step] ?? '', step === name ? args : [], { cwd: found.folder, env }),
        ),
    ),
  );
}
