import { dirname, resolve } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import type { Mount } from '../../containers.ts';
import type { Parsed } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { literal } from '../../values.ts';

export const COMPOSE_FILES = ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'];

type Locate = (source: string) => string | undefined;

const mount = (source: string, target: string, locate: Locate): Mount =>
  /^\w[\w.-]+$/.test(source) ? { target, volume: source } : { target, source: locate(source) };

/** `source:target:options`, where the source may start with a drive. Nothing can be lost through a read-only mount. */
function shortMount(text: string, locate: Locate): Mount[] {
  const [, source, target, options = ''] = /^((?:[a-z]:(?=[\\/].*:))?[^:]+):(\/[^:]*)(?::(.*))?$/i.exec(text) ?? [];
  if (!source || !target) return text.startsWith('/') ? [{ target: text }] : [];
  return [/\bro\b/.test(options) ? { target } : mount(source, target, locate)];
}

/** `type=bind,src=…,dst=…` */
function longMount(text: string, locate: Locate): Mount[] {
  const field = (names: string): string | undefined => new RegExp(`(?:^|,)(?:${names})=([^,]*)`).exec(text)?.[1];
  const [source, target] = [field('src|source'), field('dst|destination|target')];
  const isReadOnly = /(?:^|,)(?:ro|readonly)(?:=true|=1)?(?:,|$)/.test(text);
  return target ? [source && !isReadOnly ? mount(source, target, locate) : { target }] : [];
}

/** The mounts that `docker run` is given. Those of a container on another machine are not this machine's folders. */
export function mountsIn({ values }: Parsed, call: Invocation): Mount[] {
  const locate =
    (arg: Arg): Locate =>
    (source) =>
      arg.known && !call.elsewhere ? call.pathOf(literal(source)) : undefined;
  return [
    ...values('-v --volume').flatMap((arg) => shortMount(arg.text, locate(arg))),
    ...values('--mount').flatMap((arg) => longMount(arg.text, locate(arg))),
  ];
}

/** What the Compose file says of a service: its mounts in the short form, and its working folder. */
export function serviceIn(files: Arg[], name: string, call: Invocation): { mounts: Mount[]; cwd?: string } {
  const paths = (files.length > 0 ? files : COMPOSE_FILES.map(literal)).flatMap((file) => call.pathOf(file) ?? []);
  const start = new RegExp(String.raw`^( +)${name.replace(/\W/g, '\\$&')}: *((?:\r?\n(?:\1 .*| *#.*)?)*)`, 'm');
  for (const path of paths) {
    const block = start.exec(call.contentOf(path).text ?? '')?.[2];
    if (!block) continue;
    const locate: Locate = (source) => (/[$~]/.test(source) ? undefined : resolve(dirname(path), source));
    const list = /^ +volumes: *((?:\r?\n *[-#].*)*)/m.exec(block)?.[1] ?? '';
    const entries = list.match(/(?<=^ *- +["']?)[^\s"'#]+/gm) ?? [];
    const cwd = /^ +working_dir: *["']?([^\s"']+)/m.exec(block)?.[1];
    return { mounts: entries.flatMap((entry) => shortMount(entry, locate)), cwd };
  }
  return { mounts: [] };
}
