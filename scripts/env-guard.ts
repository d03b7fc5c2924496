import { defineHook } from '../src/core/hook.ts';
import { postCredential, printCredential } from '../src/hooks/env-guard/credential-rules.ts';
import { interactiveShell } from '../src/hooks/env-guard/interactive-shell.ts';
import { ownSwitches } from '../src/hooks/env-guard/own-switches.ts';
import { gitFolder, lockFile } from '../src/hooks/env-guard/read-only.ts';
import { searchSecrets } from '../src/hooks/env-guard/search.ts';
import * as secrets from '../src/hooks/env-guard/secret-rules.ts';
import { offeringTestFolder } from '../src/hooks/env-guard/test-keys.ts';

export default defineHook({
  name: 'env-guard',
  summary: 'Stops the agent from reading secret files, editing lock files or .git, and turning the guards off.',
  settings: {
    protectedPaths: {
      description: 'Globs for more secret files, such as `*.tfvars`.',
      type: 'array',
      items: { type: 'string' },
      default: [],
      joins: true,
    },
    allowedPaths: {
      description: 'Globs for files that the agent may read and edit, such as `test/fixtures/`.',
      type: 'array',
      items: { type: 'string' },
      default: [],
      joins: true,
      loosens: 'when-set',
    },
  },
  rules: [
    offeringTestFolder(secrets.showSecret),
    offeringTestFolder(secrets.copySecret),
    offeringTestFolder(secrets.changeSecret),
    offeringTestFolder(secrets.addToEnv),
    searchSecrets,
    offeringTestFolder(secrets.unknownUse),
    printCredential,
    postCredential,
    lockFile,
    gitFolder,
    ownSwitches,
    interactiveShell,
  ],
});
