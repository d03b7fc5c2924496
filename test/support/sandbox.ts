import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';
import { fill } from './placeholders.ts';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

/** A throwaway folder, deleted when the run ends. */
export const scratch = () => mkdtempSync(join(inject('scratch'), 't-'));

/** A scratch home folder that holds the project of `fixture.sh`. `setup` is harmless shell to run in the project. */
export function sandbox({ setup = '', homeName = 'home' } = {}) {
  const home = join(scratch(), homeName);
  const project = join(home, 'code/shop');
  execFileSync('cp', ['-RPp', inject('fixture'), home]);
  const PATH = `${inject('silencers')}:${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`;
  const env = { ...inject('env'), PATH, HOME: home };
  const box = {
    home,
    project,
    env,
    state: join(home, '.claude/belay'),
    path: (file) => resolve(project, file),
    exists: (file) => existsSync(box.path(file)),
    read: (file) => readFileSync(box.path(file), 'utf8'),
    write(file, content, options) {
      mkdirSync(dirname(box.path(file)), { recursive: true });
      writeFileSync(box.path(file), content, options);
      return box.path(file);
    },
    sh: (script, cwd = project) => execFileSync('bash', ['-ec', script], { cwd, env, encoding: 'utf8', stdio: 'pipe' }),
    /** Writes the user's own settings, which need no trust. */
    settings: (values) => box.write(join(home, '.claude/belay.json'), JSON.stringify(values)),
    /** The entries of `log` or `telemetry`. */
    journal(name) {
      const folder = join(box.state, name);
      const files = existsSync(folder) ? readdirSync(folder).sort() : [];
      return files.flatMap((file) =>
        box
          .read(join(folder, file))
          .split('\n')
          .filter(Boolean)
          .map((line) => JSON.parse(line)),
      );
    },
  };
  box.sh(`git update-index -q --refresh || true\n${fill(setup, box)}`);
  return box;
}
