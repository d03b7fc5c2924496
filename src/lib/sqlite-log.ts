// See "The Write-Ahead Log" in SQLite's description of its file format.

const [LOG_HEADER, FRAME_HEADER] = [32, 24];

/** The database that SQLite leaves once it has moved a log's committed pages into it. */
export function checkpointed(database: Buffer, log: Buffer): Buffer {
  if (log.length < LOG_HEADER) return database;
  const [pageBytes, salt] = [log.readUInt32BE(8), log.subarray(16, 24)];
  const frames: Buffer[] = [];
  for (let at = LOG_HEADER; at + FRAME_HEADER + pageBytes <= log.length; at += FRAME_HEADER + pageBytes) {
    // The rest is left from before the log was last started anew.
    if (!log.subarray(at + 8, at + 16).equals(salt)) break;
    frames.push(log.subarray(at, at + FRAME_HEADER + pageBytes));
  }
  // A commit's last frame holds the database's size in pages.
  const committed = frames.slice(0, frames.findLastIndex((frame) => frame.readUInt32BE(4) > 0) + 1);
  const size = (committed.at(-1)?.readUInt32BE(4) ?? 0) * pageBytes;
  if (size === 0 || size > database.length + log.length) return database;
  const result = Buffer.concat([database], size);
  for (const frame of committed) frame.copy(result, (frame.readUInt32BE(0) - 1) * pageBytes, FRAME_HEADER);
  return result;
}
