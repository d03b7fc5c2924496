import type { Fields } from '../../lib/values.ts';
import type { Host, Hosts } from '../host.ts';

/** Whose event this is, and the event that the handler was wired to. `wiring` is `EVENT` or `AGENT:EVENT`. */
export function chooseHost(
  hosts: Hosts,
  input: Fields,
  wiring: string | undefined,
  env: NodeJS.ProcessEnv,
): { host: Host; wiredTo: string | undefined } {
  const [wiredTo, id] = wiring?.split(':').reverse() ?? [];
  const likely = hosts.filter((host) => host.recognises(input, env));
  // An editor loads other agents' manifests, so the name in one does not rule it out.
  const host = likely.find((each) => each.unsupported) ?? hosts.find((each) => each.id === id) ?? likely[0] ?? hosts[0];
  return { host, wiredTo };
}
