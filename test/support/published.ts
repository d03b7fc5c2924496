import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch } from './sandbox.ts';

const BUILT = ['dist', 'hooks', '.codex-plugin', '.plugin'];

/** A git repository that holds the working tree as it would be published, with the latest build. */
export function publishedRepository() {
  const folder = join(scratch(), 'belay');
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const path of [...listed.toString().split('\0').filter(Boolean), ...BUILT]) {
    if (existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  const script =
    'git init -qb main && git add -A && git -c user.name=Belay -c user.email=dev@example.com commit -qm Belay';
  execFileSync('sh', ['-ec', script], { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } });
  return folder;
}

/** A URL that git in the sandbox maps to a local repository. Claude Code refuses `file://` as a marketplace. */
export function urlOf(repository, box) {
  const url = 'https://git.example.com/belay.git';
  execFileSync('git', ['config', '--global', `url.file://${repository}.insteadOf`, url], { env: box.env });
  return url;
}
