import { REMOTES } from '../../lib/git/names.ts';
import { storedRefs } from '../../lib/git/refs.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { fingerprintOf } from '../../lib/secrets/hit.ts';
import { findCredentials } from '../../lib/secrets/scanner.ts';

/** As of the last fetch. A remote that was added by hand has no record of its default branch. */
function defaultTipOf(repo: Repository, remote: string): string | undefined {
  const tips = new Map(storedRefs(repo).map(({ name, id }) => [name, id]));
  return ['HEAD', 'main', 'master'].map((branch) => tips.get(`${REMOTES}${remote}/${branch}`)).find(Boolean);
}

/** The values go to git's input, where no list of processes shows them. */
function foundOn(repo: Repository, remote: string, spellings: string[]): Set<string> {
  try {
    const tip = defaultTipOf(repo, remote);
    const flags = ['--no-color', '--no-line-number', '--no-column', '--no-recurse-submodules', '-IFho', '-f', '-'];
    return new Set(tip ? repo.lines(['grep', ...flags, tip, '--'], { input: spellings.join('\n'), seconds: 2 }) : []);
  } catch {
    // The finding then stands, which says more than git's failure would.
    return new Set();
  }
}

/** The fingerprints of the credentials in `texts` that a remote's default branch holds already. */
export function publishedIn(texts: string[], repo: Repository, remote: string): Set<string> {
  const hits = texts.flatMap((text) =>
    findCredentials(text).map(({ start, end, value }) => ({ value, spelling: text.slice(start, end) })),
  );
  if (hits.length === 0) return new Set();
  const found = foundOn(
    repo,
    remote,
    hits.map(({ spelling }) => spelling),
  );
  // Each line of a private key is a hit, and different keys can start alike.
  const unseen = new Set(hits.filter(({ spelling }) => !found.has(spelling)).map(({ value }) => value));
  return new Set(hits.filter(({ value }) => !unseen.has(value)).map(({ value }) => fingerprintOf(value)));
}
