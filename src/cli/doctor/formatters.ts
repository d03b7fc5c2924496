import type { Place } from '../../effects/place.ts';
import { formattersIn } from '../../format/detect.ts';
import { shownPath } from '../here.ts';
import { type Finding, note, ok, warning } from './finding.ts';

export function formatters(place: Place): Finding[] {
  const findings = formattersIn(place.cwd, place).map(({ name, config, program }) => {
    const configured = `${name} is set up by ${shownPath(config, place)}`;
    return program ? ok(`${configured}.`) : warning(`${configured}, but is not installed.`, `Install ${name}.`);
  });
  return findings.length > 0 ? findings : [note('None is set up in this folder.')];
}
