import type { GitEffect, Site } from '../../lib/git/actions.ts';
import type { Config } from '../../lib/git/config.ts';

/** What the command has done so far to the refs and configuration of a site's repository, from any of its worktrees. */
export function stepsBefore(site: Site): GitEffect[] {
  return site
    .earlier()
    .filter((step): step is GitEffect => 'site' in step && step.site.repo.commonDir === site.repo.commonDir);
}

/** The configuration that a command would see. */
export function configAt(site: Site): Config {
  let config = site.repo.config();
  for (const step of stepsBefore(site)) {
    if (step.kind !== 'configure') continue;
    if (!step.adds) config = config.without(step.key);
    if (step.value !== undefined) config = config.with([[step.key, step.value]]);
  }
  return config.with(site.settings);
}
