import type { At, Push } from '../../lib/git/actions.ts';
import type { Config } from '../../lib/git/config.ts';
import { branchIn, fullNames, HEADS, isKnown, TAGS, unknownName } from '../../lib/git/names.ts';
import type { Refs } from '../../lib/git/refs.ts';
import { isMatching, isWildcard, mapRefName, parseRefspec, type Refspec } from '../../lib/git/refspec.ts';
import { branchesOn, fetchRemoteOf, pushRemoteOf } from './remote.ts';
import { refsAt, upstreamOf } from './replay-refs.ts';
import { configAt } from './site.ts';

export interface Update {
  /** A full ref's name on the remote. */
  destination: string;
  /** The local revision; undefined when the destination is deleted. */
  source: string | undefined;
  force: boolean;
}

/** Works out what a push would update, in the steps of git's builtin/push.c and remote.c. */
export class PushPlan {
  readonly refs: Refs;
  readonly remote: string;
  private readonly config: Config;
  private readonly head: string;
  private readonly remoteBranches: string[];

  /** `head` stands in for the ref that is checked out. */
  constructor(
    private readonly push: At<Push>,
    head?: string,
  ) {
    const { site } = push;
    this.refs = refsAt(site);
    this.config = configAt(site);
    this.head = head ?? (site.cwd ? this.refs.headOf(site.repo).ref : HEADS + unknownName('current branch'));
    this.remote = pushRemoteOf(push, branchIn(this.head) ?? '', this.refs);
    this.remoteBranches = branchesOn(this.remote, this.refs, site);
  }

  updates(): Update[] {
    // The remote `.` is the repository itself.
    if (this.remote === '.') return [];
    const mirror = this.push.every === 'ref' || this.config.flag(`remote.${this.remote}.mirror`) === true;
    const refspecs = mirror ? [parseRefspec('+refs/*')] : this.refspecs();
    const wanted = refspecs.filter(({ negative }) => !negative);
    const isKeptOut = ({ destination }: Update): boolean =>
      refspecs.some(({ negative, source }) => negative && mapRefName(destination, source, source));
    const [sweeping, single] = [wanted.filter(isWildcard), wanted.filter((refspec) => !isWildcard(refspec))];
    return [
      ...single.map((refspec) => this.updateOf(refspec)),
      ...(sweeping.length > 0 ? this.refs.namesUnder('refs/').flatMap((ref) => this.swept(ref, sweeping)) : []),
      ...(mirror || this.push.prune ? this.remoteBranches.flatMap((ref) => this.pruned(ref, sweeping)) : []),
    ]
      .filter((update) => !isKeptOut(update))
      .map((update) => ({ ...update, force: update.force || this.push.force }));
  }

  /** Whether an update may take commits off the remote's ref: it deletes it, or forces it with or without a lease. */
  rewrites({ source, destination, force }: Update): boolean {
    const isLeased = this.push.leases?.some((name) => !name || !isKnown(name) || fullNames(name).includes(destination));
    return source === undefined || force || isLeased === true;
  }

  private refspecs(): Refspec[] {
    if (this.push.every === 'branch') return [parseRefspec(`${HEADS}*`)];
    const configured = this.config.all(`remote.${this.remote}.push`).map(parseRefspec);
    if (this.push.refspecs.length > 0)
      return this.push.refspecs.map((text) => this.mapped(parseRefspec(text), configured));
    return configured.length > 0 ? configured : this.byDefault().map(parseRefspec);
  }

  private get followsUpstream(): boolean {
    return /^(upstream|tracking)$/.test(this.config.get('push.default') ?? '');
  }

  private byDefault(): string[] {
    const mode = this.config.get('push.default');
    if (mode === 'matching') return [':'];
    const branch = branchIn(this.head);
    if (mode === 'nothing' || branch === undefined) return [];
    // Where `simple` does not push to the same name it refuses, and then nothing is lost by stopping it.
    if (!this.followsUpstream) return [`${this.head}:${this.head}`];
    if (this.remote !== fetchRemoteOf(branch, this.refs, this.push.site)) return [];
    return [`${this.head}:${upstreamOf(branch, this.refs, this.push.site)?.ref ?? this.head}`];
  }

  /** A ref that is named without a destination gets one from the configuration. */
  private mapped(refspec: Refspec, configured: Refspec[]): Refspec {
    const ref = fullNames(refspec.source).find((name) => this.refs.tips.has(name));
    if (!ref || refspec.destination !== undefined || refspec.force || refspec.negative) return refspec;
    for (const { source, destination, force } of configured) {
      const translated = destination && mapRefName(ref, source, destination);
      if (translated) return { ...refspec, destination: translated, force };
    }
    const upstream = this.followsUpstream ? upstreamOf(branchIn(ref) ?? '', this.refs, this.push.site) : undefined;
    return { ...refspec, destination: upstream?.ref };
  }

  /** A local ref goes by the first glob that fits it, or else by `:` to a branch of its name that the remote has. */
  private swept(ref: string, refspecs: Refspec[]): Update[] {
    for (const { source, destination = source, force } of refspecs) {
      const translated = mapRefName(ref, source, destination);
      if (translated) return [{ source: ref, destination: translated, force }];
    }
    const matching = refspecs.find(isMatching);
    const isOnRemote = this.remoteBranches.length === 0 ? ref.startsWith(HEADS) : this.remoteBranches.includes(ref);
    return matching && isOnRemote ? [{ source: ref, destination: ref, force: matching.force }] : [];
  }

  private pruned(ref: string, refspecs: Refspec[]): Update[] {
    const locals = refspecs.flatMap(({ source, destination = source }) => mapRefName(ref, destination, source) ?? []);
    const local = locals[0] ?? (refspecs.some(isMatching) ? ref : undefined);
    return local && !this.refs.tips.has(local) ? [{ source: undefined, destination: ref, force: false }] : [];
  }

  private updateOf({ source, destination, force }: Refspec): Update {
    const ref = source === 'HEAD' ? this.head : this.refs.find(source, this.push.site.repo);
    const name = destination || (ref ?? source);
    return { source: source ? (ref ?? source) : undefined, destination: this.qualified(name, ref), force };
  }

  private qualified(name: string, source: string | undefined): string {
    if (name.startsWith('refs/')) return name;
    const existing = fullNames(name).find((full) => this.remoteBranches.includes(full));
    if (existing) return existing;
    if (/^(heads|tags)\//.test(name)) return `refs/${name}`;
    const isTag = source ? source.startsWith(TAGS) && isKnown(name) : this.refs.tips.has(TAGS + name);
    return (isTag ? TAGS : HEADS) + name;
  }
}
