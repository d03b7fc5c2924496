import { type Finding, note, ok, problem, warning } from '../../core/finding.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { whatIsOff } from '../what-is-off.ts';

export function settings(setup: Setup): Finding[] {
  const { place, host, switch: killSwitch, settings } = setup;
  const findings = [
    ...[...killSwitch.problems, ...settings.problems].map((text) => problem(text)),
    ...whatIsOff(setup).map(({ summary, remedy }) => warning(summary, remedy)),
    ...settings.untrusted.map(({ file, key }) =>
      warning(
        `${key} in ${shownPath(file, place)} is not approved, so it does not run.`,
        `Run ${host.command('trust')}.`,
      ),
    ),
    ...settings.loosened.map(({ file, key }) => note(`${shownPath(file, place)} loosens ${key}.`)),
  ];
  return findings.length > 0 ? findings : [ok('They are valid, and nothing is off or waits for approval.')];
}
