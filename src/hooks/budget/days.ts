import { join } from 'node:path';
import type { Place } from '../../lib/paths/place.ts';

/** The name carries the format's version, so that no release misreads another's count. */
export const FOLDER = 'budget.v1';

export const daysFolder = (place: Place): string => join(place.stateDir, FOLDER);
export const dayFolder = (place: Place, day: string): string => join(daysFolder(place), day);
