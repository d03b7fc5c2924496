import type { Rule } from '../../core/rule.ts';

/** Names that the user's own programs go by too. */
const SHARED_NAMES = {
  runtimes:
    'node nodejs npm npm-run npx pnpm yarn bun deno python pythonw java javaw ruby perl php dotnet electron beam',
  shells: 'bash zsh fish pwsh powershell cmd ssh sshd tmux screen terminal iterm windowsterminal conhost wsl',
  editors: 'code cursor vim nvim emacs idea zed claude codex',
  browsers: 'chrome google-chrome chromium firefox safari msedge brave',
  services: 'docker dockerd containerd postgres mysqld mongod systemd explorer git',
  words: 'server mcp dev',
};

/** The name that a pattern looks for: `python` in `^/usr/bin/[p]ython3.*`. */
const nameIn = (pattern: string): string =>
  pattern
    .toLowerCase()
    .replace(/\.[*+]|[\^$*()[\]\\]|\.exe\b/g, '')
    .replace(/^\/(?:usr\/)?(?:local\/)?bin\/|(?<=[a-z])[\d.]{1,6}$/g, '')
    .trim()
    .replaceAll(' ', '-');

/** A letter or two are part of almost any name. */
const isBroad = (name: string): boolean =>
  /^\D{0,2}$/.test(name) || Object.values(SHARED_NAMES).some((list) => list.split(' ').includes(name));

export const killByName: Rule = {
  id: 'kill-by-name',
  action: 'ask',
  reason:
    "Killing processes by a name such as `node` also kills the user's editor, their other servers and the agent itself.",
  instead: 'Kill only the process that you mean, by its PID, its port or its full command line.',
  examples: {
    stops: ['pkill node', 'kill -9 -1', 'pgrep python | xargs kill'],
    passes: ['kill 48213', 'kill $(lsof -ti:3000)', 'pkill -f "node dist/server.js"'],
  },
  remoteFiles: true,
  match(effect) {
    if (effect.kind !== 'hazard' || effect.hazard !== 'kill' || effect.where === 'container') return;
    const { target = '' } = effect;
    // A pattern with a variable in it is as specific as the variable's value.
    if (!/\$[\w{(]/.test(target) && target.split('|').map(nameIn).some(isBroad))
      return `This would kill every process that matches "${target}"`;
  },
};
