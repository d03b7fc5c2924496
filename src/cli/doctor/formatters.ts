import { type Finding, note, ok, warning } from '../../core/finding.ts';
import { formattersIn } from '../../hooks/format/detect.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';

export function formatters(place: Place): Finding[] {
  const findings = formattersIn(place.cwd, place).map(({ name, config, program }) => {
    const configured = `${name} is set up by ${shownPath(config, place)}`;
    return program ? ok(`${configured}.`) : warning(`${configured}, but is not installed.`, `Install ${name}.`);
  });
  return findings.length > 0 ? findings : [note('None is set up in this folder.')];
}
