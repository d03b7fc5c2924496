import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeScratch, SCRATCH_PARENT } from '../global-setup.ts';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

function compile(name, folder, flags) {
  run('cc', '-O1', here(`${name}.c`), '-o', join(folder, name), ...flags.trim().split(/\s+/));
}

/** Mounts the stand-in at `folder/disk`. Returns why it cannot, if this machine has no FUSE to offer. */
function mount(folder, cacheSeconds) {
  const attempt = (what, ...command) => {
    try {
      return { output: run(...command) };
    } catch (error) {
      return { lack: `${what}: ${String(error.stderr || error.message).split('\n')[0]}` };
    }
  };
  const libraries = ['--cflags', '--libs', 'fuse3', 'libutf8proc'];
  const { output: flags, lack } = attempt('it needs libfuse3-dev and libutf8proc-dev', 'pkg-config', ...libraries);
  if (lack) return lack;
  for (const name of ['apfs', 'git']) compile(name, folder, flags);
  const [backing, disk] = ['backing', 'disk'].map((name) => join(folder, name));
  for (const each of [backing, disk]) mkdirSync(each);
  const options = ['entry', 'attr', 'negative'].map((cache) => `${cache}_timeout=${cacheSeconds}`).join();
  return attempt('FUSE is not available', join(folder, 'apfs'), backing, disk, '-o', options).lack;
}

/** Puts the sandboxes on a Mac's disk: the real one, or the stand-in. */
export default function setup(project) {
  if (process.platform === 'darwin') return makeScratch(project, SCRATCH_PARENT).remove;
  const folder = mkdtempSync(join(SCRATCH_PARENT, 'belay-mac-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  // The kernel takes two spellings for two files, so its caches are safe only where the files do not change.
  const lack = mount(folder, project.name === 'cases' ? 3600 : 0);
  if (lack) {
    project.provide('skipReason', `The stand-in for a Mac's disk is skipped, because ${lack}`);
    console.warn(project.getProvidedContext().skipReason);
    makeScratch(project, folder);
    return remove;
  }
  const disk = join(folder, 'disk');
  const { programs } = makeScratch(project, disk, { NODE_OPTIONS: `--require "${here('darwin.cjs')}"` });
  symlinkSync(join(folder, 'git'), join(programs, 'git'));
  project.provide('isStandIn', true);
  return () => {
    run('fusermount3', '-uz', disk);
    remove();
  };
}
