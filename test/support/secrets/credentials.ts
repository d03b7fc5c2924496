import { fill } from '../placeholders.ts';
import { privateKey } from './keys.ts';
import { SAMPLES } from './samples.ts';

/** One credential of each known format, and a private key. */
export const credentials = [...SAMPLES.map(([, sample]) => fill(sample)), privateKey('ec', 'sec1')];
