import { createRequire } from 'node:module';
import { beforeEach, inject } from 'vitest';

// Most tests judge their calls in the test's own process.
if (inject('isStandIn')) createRequire(import.meta.url)('./darwin.cjs');

beforeEach(({ skip }) => skip(inject('skipReason') !== undefined, inject('skipReason')));
