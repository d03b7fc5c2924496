import { defineHook } from '../src/core/hook.ts';
import { afterCall, atEndOfTurn, noteCall } from '../src/hooks/house-rules/calls.ts';
import { houseRules } from '../src/hooks/house-rules/rules.ts';
import { SETTINGS } from '../src/hooks/house-rules/settings.ts';
import { tracker } from '../src/workspace/tracker/index.ts';

export default defineHook({
  name: 'house-rules',
  summary:
    'Enforces your own rules: files, text and commands to forbid, and commands that must pass before a commit or push.',
  needs: ['forbid', 'require'],
  settings: SETTINGS,
  rules: [],
  rulesFrom: houseRules,
  tracker,
  on: { call: noteCall, ended: afterCall, stop: atEndOfTurn },
});
