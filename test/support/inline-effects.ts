import { placeOf } from '../../src/lib/paths/place.ts';
import { effectsOfTool } from './events.ts';
import { sandbox } from './sandbox.ts';

export const box = sandbox();
const place = placeOf(box.project, box.env);

const heredoc = (program) => (code) => effectsOfTool('Bash', { command: `${program} <<'END'\n${code}\nEND` }, place);
export const python = heredoc('python3');
export const node = heredoc('node');
export const powershell = (command) => effectsOfTool('PowerShell', { command }, place);
export const ofKind = (kind, effects) => effects.filter((effect) => effect.kind === kind);
