/** How a package manager reads its first argument. The lists are separated by spaces. */
export interface PackageManager {
  /** Its own commands, which win over a script of the same name. Undefined where no bare word names a script. */
  own?: string;
  /** The commands that take a script's name. */
  run: string;
  /** The commands that stand for one script, by that script. */
  shorthands?: Record<string, string>;
  /** The commands that start a package's program. */
  exec: string;
  /** The commands that take a command line. */
  shell?: string;
  /** Its options that choose among a workspace's packages. */
  filters: string;
  /** Its options that choose all of them. */
  all: string;
  /** Its other options that take a value, apart from the folder. */
  values: string;
  /** Whether `prebuild` and `postbuild` run around `build`. */
  runsPreAndPost: boolean;
}

const TEST = 'test t tst install-test it';

/** As of npm 10, pnpm 10, Yarn 1.22, Yarn 4 (`berry`) and Bun 1.3. */
export const MANAGERS = {
  npm: {
    run: 'run run-script rum urn',
    shorthands: {
      test: `${TEST} install-ci-test cit clean-install-test sit`,
      start: 'start',
      stop: 'stop',
      restart: 'restart',
    },
    exec: 'exec x',
    filters: '-w --workspace',
    all: '--workspaces --ws',
    values: '--loglevel --registry --cache --userconfig --script-shell',
    runsPreAndPost: true,
  },
  pnpm: {
    // Left out, so that a script of the name is judged: what differs between versions (`deploy`, `rebuild`, `setup`),
    // and the undocumented commands that are only handed to npm.
    own: `add approve-builds audit bin c cache cat-file cat-index ci clean-install completion config create dedupe dislink
      doctor env fetch find-hash get help i ic ignored-builds import init install install-clean la licenses link list ll
      ln ls outdated pack patch patch-commit patch-remove prune publish rb remove rm root self-update server set store un
      uni uninstall unlink up update upgrade why`,
    run: 'run run-script',
    shorthands: { test: TEST, restart: 'restart' },
    exec: 'exec dlx',
    filters: '-F --filter --filter-prod',
    all: '-r --recursive',
    values: '--loglevel --reporter --workspace-concurrency --resume-from',
    runsPreAndPost: true,
  },
  yarn: {
    own: `access add audit autoclean bin cache check config create dedupe generate-lock-entry global help import info init
      install licenses link list lockfile login logout outdated owner pack policies prune publish remove tag team unlink
      unplug upgrade upgrade-interactive version versions why`,
    run: 'run',
    exec: 'exec dlx',
    filters: '',
    all: '',
    values: '--registry --cache-folder --modules-folder --mutex --network-timeout',
    runsPreAndPost: true,
  },
  berry: {
    own: `add bin cache config constraints create dedupe explain help info init install link npm pack patch patch-commit
      plugin rebuild remove search set stage unlink unplug up upgrade-interactive version why`,
    run: 'run',
    exec: 'dlx',
    shell: 'exec',
    filters: '--include --from',
    all: '',
    values: '-j --jobs --exclude --require',
    runsPreAndPost: false,
  },
  bun: {
    own: `a add audit auth build c ci cloud completions config create deploy discord feedback help i info init install
      link list login logout outdated patch patch-commit pm prune publish r remove repl rm test uninstall unlink update
      upgrade use whoami why`,
    run: 'run',
    exec: 'x',
    shell: 'exec',
    filters: '-F --filter',
    all: '--workspaces',
    values: '-r -e -p --preload --require --import --eval --print --env-file --shell --elide-lines',
    runsPreAndPost: true,
  },
} satisfies Record<string, PackageManager>;
