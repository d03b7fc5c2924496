import { type Finding, note, ok, warning } from '../../core/finding.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { unapprovedCode } from '../../hooks/format/approval.ts';
import { formattersIn } from '../../hooks/format/detect.ts';
import { shownPath } from '../../lib/paths/shown.ts';

export function formatters({ place, host }: Setup): Finding[] {
  const findings = formattersIn(place.cwd, place).map(({ name, config, program }) => {
    const configured = `${name} is set up by ${shownPath(config, place)}`;
    return program ? ok(`${configured}.`) : warning(`${configured}, but is not installed.`, `Install ${name}.`);
  });
  for (const { path } of unapprovedCode(place)) {
    const text = `${shownPath(path, place)} is not approved, so the formatter that would execute it does not run.`;
    findings.push(warning(text, `Run ${host.command('trust')}.`));
  }
  return findings.length > 0 ? findings : [note('None is set up in this folder.')];
}
