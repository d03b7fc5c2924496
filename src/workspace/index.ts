import type { Workspace } from '../core/turn.ts';
import { footprintOf } from './footprint.ts';
import { turnsOf } from './turns/session-turns.ts';

/** For a program that has the analyser. */
export const workspace: Workspace = { turnsOf, footprintOf };
