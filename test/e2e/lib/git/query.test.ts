import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { askGit, askGitAsync } from '../../../../src/lib/git/query.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { takeSnapshot } from '../../../../src/workspace/snapshots/snapshot.ts';
import { DEFAULT_SETTINGS } from '../../../../src/workspace/store/settings.ts';
import { Store } from '../../../../src/workspace/store/store.ts';
import { giveAway } from '../../../support/ownership.ts';
import { sandbox } from '../../../support/sandbox.ts';

/** A project in which every program that git can be told to run leaves its name in `~/ran`. */
function rigged() {
  const box = sandbox();
  box.write('../../spy', '#!/bin/sh\necho "$1" >>"$HOME/ran"\n[ "$1" = process ] || cat\n', { mode: 0o755 });
  box.sh(`
    rig() {
      git config core.fsmonitor "$HOME/spy fsmonitor </dev/null"
      git config filter.$1.clean "$HOME/spy clean"
      git config filter.$1.required true
      git config filter.Long.Running.process "$HOME/spy process"
      git config diff.$1.textconv "$HOME/spy textconv </dev/null"
      git config diff.external "$HOME/spy external </dev/null"
      git config diff.submodule diff
      git config log.showSignature true
      git config gpg.program "$HOME/gpg"
      hooks=$(git rev-parse --git-path hooks) && mkdir -p "$hooks"
      printf '#!/bin/sh\\necho hook >>~/ran\\n' | tee "$hooks/post-index-change" >"$HOME/gpg"
      chmod +x "$hooks/post-index-change" "$HOME/gpg"
      printf '*.ts filter=%s diff=%s\\nCLAUDE.md filter=Long.Running\\n' $1 $1 >.gitattributes
      touch -d 2001-01-01 src/config.ts CLAUDE.md
    }
    git -c protocol.file.allow=always submodule -q add "$HOME/code/origin.git" lib && git commit -qam 'Add lib'
    signed=$(git cat-file commit HEAD | sed '/^committer/a gpgsig -----BEGIN PGP SIGNATURE-----\\n x\\n -----END PGP SIGNATURE-----')
    git update-ref HEAD "$(echo "$signed" | git hash-object -t commit -w --stdin)"
    echo '// more' >>src/app.ts
    (cd lib && rig inner) && rig outer`);
  return box;
}

const ran = (box) => (box.exists('../../ran') ? [...new Set(box.read('../../ran').trim().split('\n'))].sort() : []);
const QUESTIONS = ['status --porcelain', 'diff HEAD', 'diff-index -p HEAD', 'log -p -2', 'show HEAD', 'ls-files -m'];

test('plain git runs the programs of the rigged repository', () => {
  const box = rigged();
  box.sh(
    'git config filter.outer.required false; set +e; git log -p -2 -- src; git log -1; git diff HEAD -- src; git status; git status -- src; true',
  );
  expect(ran(box)).toEqual(expect.arrayContaining(['clean', 'external', 'fsmonitor', 'hook', 'process', 'textconv']));
});

test.each(['own', 'foreign'])(
  'no question runs a program of an %s repository or its submodules, or writes the index',
  async (owner) => {
    const box = rigged();
    box.sh(`git config format.pretty '%h %G?'`);
    if (owner === 'foreign') giveAway(box);
    const written = () => statSync(box.path('.git/index')).mtimeMs;
    const before = written();
    for (const question of QUESTIONS) {
      expect(askGit({ cwd: box.project, env: box.env }, question.split(' ')), question).toContain('src/app.ts');
      expect(await askGitAsync({ cwd: box.project, env: box.env }, question.split(' '))).toContain('src/app.ts');
      expect(ran(box), question).toEqual([]);
    }
    expect(written()).toBe(before);
  },
);

test.each(['own', 'foreign'])('a snapshot sees into an %s repository and runs none of its programs', (owner) => {
  const box = rigged();
  box.sh('echo more >>lib/README.md');
  if (owner === 'foreign') giveAway(box);
  const { files } = takeSnapshot(new Store(placeOf(box.project, box.env), DEFAULT_SETTINGS, box.project));
  expect(Object.keys(files)).toEqual(expect.arrayContaining([box.path('src/app.ts'), box.path('lib/README.md')]));
  expect(ran(box)).toEqual([]);
});

test('a partial clone fetches nothing', () => {
  const box = sandbox();
  box.sh(`git -C ../origin.git config uploadpack.allowFilter true
    git clone -q --filter=blob:none --no-checkout "file://$HOME/code/origin.git" ../partial
    git -C ../partial config remote.origin.uploadpack 'echo fetch >>~/ran; git-upload-pack'`);
  expect(() => askGit({ cwd: box.path('../partial'), env: box.env }, ['log', '-p'])).toThrow('git log failed');
  expect(ran(box)).toEqual([]);
});

test.each(['a=b', "$'\\xff'"])('a filter named %s, which cannot be turned off, is refused', (name) => {
  const box = sandbox({ setup: `git config filter.${name}.clean cat` });
  expect(() => askGit({ cwd: box.project, env: box.env }, ['status'])).toThrow('cannot turn off a filter');
});

test.each(['../../Documents', 'deleted'])(
  'in %s, which is no repository, there is no answer and no error',
  (folder) => {
    const box = sandbox();
    expect(askGit({ cwd: box.path(folder), env: box.env }, ['status'])).toBeUndefined();
  },
);

test('git missing', () => {
  const box = sandbox();
  expect(() => askGit({ cwd: box.project, env: { PATH: box.home } }, ['status'])).toThrow('git is not installed');
});

test('git slow', () => {
  const box = sandbox();
  box.write('../../bin/git', '#!/bin/sh\nexec /bin/sleep 60\n', { mode: 0o755 });
  const where = { cwd: box.project, env: { PATH: box.path('../../bin') } };
  expect(() => askGit(where, ['rev-parse', 'HEAD'], { seconds: 0.2 })).toThrow('git rev-parse took over 0.2 s');
});
