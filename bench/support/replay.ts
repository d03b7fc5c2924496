import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PastCall } from '../../src/hosts/claude-code/transcripts.ts';
import { type Place, placeOf } from '../../src/lib/paths/place.ts';
import type { Fields } from '../../src/lib/values.ts';
import { SCRATCH } from './project.ts';

const HOME = /^(?:\/(?:Users|home)\/[^/]+|\/root|[A-Z]:\\Users\\[^\\]+)/;

/** `C:\code` is also typed as `C:/code`, and in Git Bash as `/c/code`. */
function spellingsOf(path: string): string[] {
  const slashed = path.replaceAll('\\', '/');
  return [path, slashed, slashed.replace(/^([A-Z]):/, (_, drive: string) => `/${drive.toLowerCase()}`)];
}

/** A copy of a checkout in a scratch home, in which a session's calls are judged with the default settings. */
export class Replay {
  private readonly home = mkdtempSync(join(SCRATCH, 'home-'));
  private readonly project = join(this.home, 'code/project');
  private readonly env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: this.home };
  private readonly commit: string;
  private readonly defaultBranch: string;
  private branch: string;

  constructor(checkout: string) {
    cpSync(checkout, this.project, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    // Files that a checkout lacks would count as the user's uncommitted work.
    this.git('add', '--update');
    this.git('-c', 'user.name=Example', '-c', 'user.email=dev@example.com', 'commit', '--allow-empty', '-qm', 'Start');
    this.commit = this.git('rev-parse', 'HEAD');
    this.defaultBranch = this.branch = this.git('branch', '--show-current');
    this.git('update-ref', `refs/remotes/origin/${this.branch}`, this.commit);
  }

  private git(...args: string[]): string {
    return execFileSync('git', args, { cwd: this.project, env: this.env, encoding: 'utf8' }).trim();
  }

  /** Only the name and the upstream change, since the files of the day are not known. */
  private switchTo(branch: string): void {
    if (branch === this.branch) return;
    // `fix` and `fix/menu` cannot both exist.
    if (this.branch !== this.defaultBranch) this.git('update-ref', '-d', `refs/heads/${this.branch}`);
    this.git('update-ref', `refs/heads/${branch}`, this.commit);
    this.git('symbolic-ref', 'HEAD', `refs/heads/${branch}`);
    this.git('config', `branch.${branch}.remote`, 'origin');
    this.git('config', `branch.${branch}.merge`, `refs/heads/${branch}`);
    this.branch = branch;
  }

  /** Puts the copy on the call's branch, and moves the call from the folder in which its session started to the copy. */
  enter({ input, cwd, branch }: PastCall, startedIn: string): { input: Fields; place: Place } {
    const moves = [
      ...spellingsOf(startedIn).map((from) => [from, this.project] as const),
      ...spellingsOf(HOME.exec(startedIn)?.[0] ?? startedIn).map((from) => [from, this.home] as const),
    ];
    const pattern = new RegExp(`(?:${moves.map(([from]) => from.replace(/\W/g, '\\$&')).join('|')})(?![\\w-])`, 'g');
    const moved = (text: string): string =>
      text.replace(pattern, (from) => new Map(moves.toReversed()).get(from) ?? from);
    this.switchTo(branch && branch !== 'HEAD' ? branch : 'work');
    const folder = moved(cwd).replaceAll('\\', '/');
    if (folder.startsWith(this.home)) mkdirSync(folder, { recursive: true });
    return {
      input: JSON.parse(JSON.stringify(input), (_, value) => (typeof value === 'string' ? moved(value) : value)),
      place: placeOf(folder, this.env, this.project),
    };
  }
}
