import { aiFormats } from './ai.ts';
import { cloudFormats } from './clouds.ts';
import { codeHostFormats } from './code-hosts.ts';
import { encodedFormats } from './encoded.ts';
import type { Format } from './format.ts';
import { infrastructureFormats } from './infrastructure.ts';
import { messagingFormats } from './messaging.ts';
import { paymentFormats } from './payments.ts';
import { workToolFormats } from './work-tools.ts';

/** Where two formats share a prefix, the first that fits wins. */
export const allFormats = (): Format[] => [
  ...aiFormats(),
  ...codeHostFormats(),
  ...cloudFormats(),
  ...infrastructureFormats(),
  ...paymentFormats(),
  ...messagingFormats(),
  ...workToolFormats(),
  ...encodedFormats(),
];
