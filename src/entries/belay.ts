import { hooks } from '#generated/hooks';
import { runScript } from '../runtime/script.ts';

runScript(hooks);
