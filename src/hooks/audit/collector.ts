import { join } from 'node:path';
import type { Context } from '../../core/context.ts';
import { sendDetached } from '../../core/state/detached-delivery.ts';
import { logFolder } from '../../core/state/log.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest } from '../../lib/text.ts';
import { parseAddress, postTo } from '../../lib/webhooks/address.ts';
import type { Post } from '../../lib/webhooks/deliver.ts';
import { Bookmark } from './bookmark.ts';

const BATCH_BYTES = 512 * 1024;
/** A larger backlog goes out over the following rounds. */
const BATCHES_PER_ROUND = 8;

/** Each collector has its own, so that a new one is never sent the past. */
export function bookmarkOf(collector: string, place: Place): Bookmark {
  return new Bookmark(join(place.stateDir, 'collector.v1', digest(collector)), logFolder(place));
}

/** Posts the log's new lines, whichever session wrote them. Starts no process when there are none. */
export async function postNewEntries(collector: string, context: Context): Promise<undefined> {
  const address = parseAddress(collector, 'audit.collector');
  const bookmark = bookmarkOf(collector, context.place);
  const posts: Post[] = [];
  while (posts.length < BATCHES_PER_ROUND) {
    const lines = bookmark.take(BATCH_BYTES);
    if (lines === undefined) break;
    posts.push(postTo(address, 'application/x-ndjson', lines));
  }
  if (posts.length > 0) await sendDetached(posts, 'audit', 'entries did not reach audit.collector', context);
}
