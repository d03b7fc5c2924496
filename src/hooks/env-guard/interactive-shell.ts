import type { Rule } from '../../core/rule.ts';

const SHELL = /^(?:(?:ba|z|da|k|a|mk|c|tc|fi)?sh|nu|pwsh|powershell|cmd)$/;
/** With one of these, a shell does one thing and ends. */
const ENDS_AT_ONCE = /^(?:-[a-z]*[cnv]|--(?:version|help|command=.*)|-version|-h|-\?|\/[c?])$/i;

const inCodex = { agent: 'codex', when: 'in Codex' } as const;

export const interactiveShell: Rule = {
  id: 'interactive-shell',
  action: 'deny',
  reason: 'Codex tells no hook what is typed into a running shell, so those commands would pass every guard.',
  instead: 'Run each command as a call of its own.',
  examples: {
    stops: [
      { command: 'bash', ...inCodex },
      { command: 'docker exec -it api sh', ...inCodex },
    ],
    passes: [{ command: "bash -c 'npm test'", ...inCodex }],
  },
  match(effect, { host }) {
    if (!host.typesUnchecked || effect.kind !== 'run' || !effect.readsTerminal || !SHELL.test(effect.program)) return;
    const texts = effect.args.map(({ text }) => text);
    const operands = texts.filter(
      (text, at) => !/^[-+]/.test(text) && !/^(?:[-+][a-z]*o|--rcfile|--init-file)$/i.test(texts[at - 1] ?? ''),
    );
    if (texts.some((text) => ENDS_AT_ONCE.test(text)) || (operands.length > 0 && !texts.includes('-s'))) return;
    return 'This would open an interactive shell, and Belay cannot check what is typed into it';
  },
};
