import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutContents } from '../../../src/lib/command-contents.ts';
import { withDeadline } from '../../../src/lib/deadline.ts';
import { propertyRuns } from '../../support/property.ts';

const PIECES = [...`'"\\<>|@;&() \t\n`, '<<', '<<<', 'EOF', 'echo ', 'bash ', 'Set-Content ', ' -Value ', "@'\n", 'a'];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));

test('no text in a heredoc or an echo reaches the log', () => {
  const hidesIt = (first, last) => {
    const text = `${first}\nPRIVATE${last}`;
    fc.pre(!/^\t*EOF['")]*$/m.test(text));
    expect(withoutContents(`cat >a <<'EOF'\n${text}\nEOF`)).not.toContain('PRIVATE');
    expect(withoutContents(`echo '${text.replaceAll("'", "'\\''")}' >a`)).not.toContain('PRIVATE');
  };
  fc.assert(fc.property(noise, noise, hidesIt), propertyRuns(1000));
});

test('no pattern runs away on a text that repeats', () => {
  const ends = (unit) => {
    const command = `${unit.repeat(200_000 / (unit.length || 1))}>`;
    expect(() => withDeadline(5000, () => withoutContents(command))).not.toThrow();
  };
  fc.assert(fc.property(noise, ends), propertyRuns(100));
});
