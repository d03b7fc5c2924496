import { shownFrom } from '../lib/files.ts';
import { oneLine } from '../lib/text.ts';
import type { DecodedCall } from './call.ts';
import type { Context } from './context.ts';

/** A call in a few masked words: its command's first line, or its tool and file. */
export function subjectOf(
  { command, tool, file }: DecodedCall,
  { place, secrets }: Pick<Context, 'place' | 'secrets'>,
): string {
  const text = command ?? (file ? `${tool} ${shownFrom(place.project, file)}` : tool);
  return oneLine(secrets().mask(text).trim().replace(/\n.*/s, ' …'), 80);
}
