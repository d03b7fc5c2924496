import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { unapprovedCode } from '../../../src/hooks/format/approval.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { formattingSandbox } from '../../support/formatters.ts';
import { session } from '../../support/undo.ts';

const CONFIG = 'prettier.config.cjs';

const heldIn = (box) =>
  unapprovedCode(placeOf(box.project, box.env)).map(({ path, reason }) => [basename(path), reason]);

test("the user's small edit does not vouch for a config that the agent wrote", async () => {
  const box = formattingSandbox();
  const agent = session(box, 'session-1', ['format']);
  await agent.turn(`echo 'module.exports = {};' > ${CONFIG}`);
  expect(heldIn(box)).toEqual([[CONFIG, 'agent']]);
  await agent.meanwhile(`sleep 0.05; echo '// Mine' >> ${CONFIG}`);
  expect(heldIn(box)).toEqual([[CONFIG, 'agent']]);
});

test('a config waits for approval where git cannot say whether it came with the repository', () => {
  const box = formattingSandbox({ [CONFIG]: 'module.exports = {};\n' });
  expect(heldIn(box)).toEqual([]);
  box.write('.git/index', 'damaged');
  expect(heldIn(box)).toEqual([[CONFIG, 'tracked']]);
});
