import { execFileSync, spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { belay } from '../../support/cli.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox, scratch } from '../../support/sandbox.ts';
import { reportingSession, WITH_TESTS } from '../../support/turns.ts';

const hasChromium = spawnSync('sh', ['-c', 'command -v chromium']).status === 0;
const FLAGS = `--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --allow-file-access-from-files`.split(/\s+/);

/** What a function of the page's window returns in Chromium. The page allows no script, so a page around it runs that. */
function inBrowser(box, file, width, look) {
  const script = `onload = () => (document.body.textContent = encodeURIComponent(JSON.stringify((${look})(frames[0]))))`;
  const frame = box.write(
    '../frame.html',
    `<iframe width=${width} src="${pathToFileURL(file)}"></iframe><script>${script}</script>`,
  );
  const args = [...FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), `--user-data-dir=${scratch()}`];
  const options = { env: { PATH: process.env.PATH, HOME: box.home }, encoding: 'utf8', stdio: 'pipe', timeout: 90_000 };
  const dom = execFileSync('chromium', [...args, '--dump-dom', pathToFileURL(frame).href], options);
  return JSON.parse(decodeURIComponent(/<body>([^<]*)/.exec(dom)[1]));
}

test.runIf(hasChromium || process.env.CI)(
  'the page shows each diff, as text and without secrets, and fits a phone',
  async () => {
    const [box, token] = [
      sandbox({ setup: `${WITH_TESTS}\necho 'NOTE=only-in-the-env-file' > .env.local` }),
      githubToken(),
    ];
    const markup = '"></pre><img src=x onerror=alert(1)><script>alert(1)</script>&amp;';
    const agent = reportingSession(box);
    const calls = [
      ['<b>.txt', `${markup}\n${token}\n${'long'.repeat(100)}\n`],
      'mv .env.local kept.txt',
      'rm test/checkout.test.mjs',
      `git commit -qam '${markup}'`,
    ];
    await agent.turn(calls, markup);
    await agent.turn([['README.md', 'As the turn left it\n']]);
    box.write('README.md', 'As the user left it\n');
    await belay(box, 'report --html ../report.html');

    const page = inBrowser(box, box.path('../report.html'), 360, ({ document, innerWidth, performance }) => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const texts = (selector) => all(selector).map(({ textContent }) => textContent.trim());
      const wasHidden = !document.querySelector('pre').checkVisibility();
      for (const summary of all('summary')) summary.click();
      return {
        opens: wasHidden && all('pre').every((each) => each.checkVisibility()),
        headings: texts('h2'),
        prompts: texts('h4'),
        added: texts('.add'),
        removed: texts('.del'),
        notes: texts('details p'),
        injected: all('img, script, b').length + performance.getEntriesByType('resource').length,
        links: all('a').map(({ hash }) => !!document.querySelector(hash)),
        fits: document.documentElement.scrollWidth <= innerWidth,
      };
    });
    expect(page).toMatchObject({
      opens: true,
      headings: ['Needs attention', 'Sessions', 'Timeline, newest first'],
      prompts: ['Go.', markup],
      added: expect.arrayContaining(['+As the turn left it', `+${markup}`]),
      removed: expect.arrayContaining(["-test('takes a payment', async () => {"]),
      notes: ['A secret file is not shown.', 'A secret file is not shown.'],
      injected: 0,
      links: [true],
      fits: true,
    });
    expect(box.read('../report.html')).not.toMatch(new RegExp(`${token.slice(4, 14)}|only-in-the-env-file`));
  },
);
