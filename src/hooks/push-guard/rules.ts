import type { Rule } from '../../core/rule.ts';
import { hostUpdate } from './host-update.ts';
import { protectedBranch } from './protected-branch.ts';
import type { PushSettings } from './protection.ts';
import { unknownDestination } from './unknown-destination.ts';

export const pushRules: Rule<PushSettings>[] = [protectedBranch, unknownDestination, hostUpdate];
