import { expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { copilot } from '../../../src/hosts/copilot/host.ts';
import { bash, respondWith } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox();
const scripts = { test: 'vitest run', build: 'node build.js', 'test:live': 'jest --watchAll', dev: 'vite' };
box.write('package.json', JSON.stringify({ scripts }));

async function newArguments(command) {
  const redact = hooks.filter(({ name }) => name === 'redact');
  const { reply } = await respondWith(redact, box, bash(command), box.env, copilot);
  return reply?.at(-1).modifiedArgs;
}

test.each([
  'npm test',
  'cd apps && CI=1 pnpm --filter api run build 2>&1 | tail -20',
  'npx vitest run test/server.test.ts',
  'uv run pytest -x',
  'python -m pytest tests',
  'timeout 300 cargo test --all',
  'go build ./... && go vet ./...',
  './gradlew assemble',
  'make -j4',
  'bash scripts/build.sh',
  'docker compose build',
  'rg -n TODO',
  'git grep -n serve',
])('Copilot is made to wait for %s', async (command) => {
  expect(await newArguments(command)).toEqual({ command, mode: 'sync', initial_wait: 600 });
});

test.each([
  'npm run dev',
  'npm start',
  'npm run test:live',
  'npm run build && node dist/app.js',
  'node build',
  'node build/index.js',
  'npx tsc -w',
  'npx playwright test --ui',
  'docker compose up --build',
  'python manage.py runserver',
  'make serve',
  'cargo watch -x test',
  'npm test &',
  'tail -f debug.log | grep ERROR',
  'ls',
])('it is not made to wait for %s', async (command) => {
  expect(await newArguments(command)).toBeUndefined();
});
