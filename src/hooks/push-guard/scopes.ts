import { PushPlan } from '../../analysis/git/push-plan.ts';
import { configAt } from '../../analysis/git/site.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import type { ScopeOf } from '../../core/rule.ts';
import { fileKey, runOf, wordsOf } from '../../core/scope-parts.ts';
import type { Site } from '../../lib/git/actions.ts';
import { branchIn, isKnown } from '../../lib/git/names.ts';
import { absolutePath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { isProtected, type PushSettings, protectedOn } from './protection.ts';

/** A remote is known by its addresses, since a name can be pointed elsewhere: `host/owner/name`, or a folder. */
function addressesOf(remote: string, site: Site, place: Place): string[] {
  const config = configAt(site);
  const urls = [config.all(`remote.${remote}.pushurl`), config.all(`remote.${remote}.url`), [remote]];
  return (urls.find((list) => list.length > 0) ?? []).map((url) => {
    const [, host, path] = /^(?:\w+:\/\/)?(?:[^@/]*@)?([\w.-]{2,})[:/](.*?)(?:\.git)?\/?$/.exec(url) ?? [];
    return host && url.includes(':')
      ? `${host}/${path}`.toLowerCase()
      : fileKey(absolutePath(url, site.repo.root), place);
  });
}

/** Ordinary pushes to each protected branch that the push updates, on that remote. */
export const pushScope: ScopeOf<PushSettings> = ({ effect }, { settings, place }) => {
  if (effect?.kind !== 'push') return undefined;
  const plan = new PushPlan(effect);
  const globs = protectedOn(plan.remote, effect.site, settings);
  const updates = plan.updates().filter(({ destination }) => isProtected(branchIn(destination) ?? '', globs));
  if (!effect.site.cwd || !isKnown(plan.remote) || updates.some((update) => plan.rewrites(update))) return 'command';
  return updates.map(({ destination }) => ({
    text: `ordinary pushes to ${branchIn(destination)} on ${plan.remote}`,
    key: [destination, addressesOf(plan.remote, effect.site, place)],
  }));
};

const NAMES_REPOSITORY =
  /(?:^| )(?:-R ?|--repo[ =])(\S+)|\/\/([^/ ]+\/\S+?)\/(?:pull|-\/merge_requests)\/|\brepos\/([^/ ]+\/[^/ ]+)/;

/** The repository that a request names: `owner/name`, perhaps after a host. Empty where it is the current one. */
function repositoryNamed(effect: Effect, call: ToolCall): string | undefined {
  const run = runOf(effect, call);
  const { owner, repo } = call.input as Record<string, unknown>;
  if (!run) return typeof owner === 'string' && typeof repo === 'string' ? `${owner}/${repo}` : undefined;
  const variables = run.surroundings?.().variables;
  if (!variables) return undefined;
  const named = NAMES_REPOSITORY.exec(wordsOf(run).join(' '))?.slice(1).find(Boolean) ?? variables.GH_REPO?.text;
  if (variables.GH_HOST || wordsOf(run).includes('--hostname') || /[$`]/.test(named ?? '')) return undefined;
  if (named) return /^(?:\{owner\}|:owner)\//.test(named) ? '' : named;
  return /^(?:gh|glab|tea)$/.test(run.program) && run.args[0]?.text !== 'api' ? '' : undefined;
}

/** Merges in one repository. Overriding its protection is approved apart. */
export const mergeScope: ScopeOf = ({ effect }, { place }, call) => {
  if (effect?.kind !== 'host-update' || !effect.verb.startsWith('merge')) return undefined;
  const named = repositoryNamed(effect, call);
  if (named === undefined || (!named && !effect.site.cwd)) return 'command';
  const address = named || addressesOf('origin', effect.site, place).join();
  const repository = address.toLowerCase().replace(/^(?:https:\/\/)?github\.com\//, '');
  const overrides = runOf(effect, call)?.args.some(({ text }) => text.startsWith('--admin')) ?? false;
  const text = `merges in ${named || 'this repository'}${overrides ? ' that override its protection' : ''}`;
  return [{ text, key: [repository, overrides] }];
};
