import { dirname, join } from 'node:path';
import type { Arg } from '../effects/effect.ts';
import { expandGlob } from '../shell/glob.ts';
import type { Invocation, Output } from '../shell/program.ts';
import { joinedOutputs } from '../shell/values.ts';
import { upwardFrom } from '../support/folders.ts';
import { wildcard } from '../support/patterns.ts';
import { type Fields, isFields } from '../support/values.ts';

interface Package {
  folder: string;
  manifest: Fields;
}

function packageIn(folder: string, call: Invocation): Package | undefined {
  const { text } = call.contentOf(join(folder, 'package.json'));
  if (text === undefined) return undefined;
  try {
    const manifest: unknown = JSON.parse(text);
    return { folder, manifest: isFields(manifest) ? manifest : {} };
  } catch {
    // The package manager runs nothing from a broken manifest.
    return { folder, manifest: {} };
  }
}

export function packageAround(start: string, call: Invocation): Package | undefined {
  for (const folder of upwardFrom(start)) {
    const found = packageIn(folder, call);
    if (found) return found;
  }
  return undefined;
}

/** The packages of a workspace that go by one of the given names or paths; all of them where none is given. */
export function workspacesOf({ folder, manifest }: Package, filters: string[], call: Invocation): Package[] {
  const declared = isFields(manifest.workspaces) ? manifest.workspaces.packages : manifest.workspaces;
  const pnpm = call.contentOf(join(folder, 'pnpm-workspace.yaml')).text ?? '';
  const globs = Array.isArray(declared) ? declared : (pnpm.match(/(?<=^ *- +['"]?)[\w.*][^\s'"]*/gm) ?? []);
  const patterns = filters.map((filter) => wildcard(filter.replace(/^\.\/|\.\.\.$/g, '')));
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

/** Runs a script with those that go before and after it. */
export function runPackageScript(call: Invocation, found: Package, name: string, args: Arg[] = []): Output {
  const scripts = scriptsOf(found);
  const env = { npm_package_name: String(found.manifest.name), npm_package_version: String(found.manifest.version) };
  const steps = [`pre${name}`, name, `post${name}`].filter((step) => Object.hasOwn(scripts, step));
  return joinedOutputs(
    steps.map((step) => {
      const tail = step === name && args.length > 0 ? ' "$@"' : '';
      return call.runScript(`${scripts[step]}${tail}`, tail ? args : [], { cwd: found.folder, env });
    }),
  );
}
