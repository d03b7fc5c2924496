/** Keeps the start and the end of a stream that may have no end. */
export class Capture {
  private readonly head: Buffer[] = [];
  private readonly tail: Buffer[] = [];
  private headSize = 0;
  private tailSize = 0;
  isCut = false;

  constructor(private readonly bytesAtEachEnd: number) {}

  add(chunk: Buffer): void {
    if (this.headSize < this.bytesAtEachEnd) {
      this.head.push(chunk);
      this.headSize += chunk.length;
      return;
    }
    this.tail.push(chunk);
    this.tailSize += chunk.length;
    while (this.tailSize > this.bytesAtEachEnd && this.tail.length > 1) {
      this.tailSize -= this.tail.shift()?.length ?? 0;
      this.isCut = true;
    }
  }

  bytes(): Buffer {
    const [head, tail] = [Buffer.concat(this.head), Buffer.concat(this.tail)];
    if (!this.isCut) return Buffer.concat([head, tail]);
    // Cut at line ends: half of a secret would no longer be recognised and masked.
    const firstLines = head.subarray(0, head.lastIndexOf('\n') + 1);
    const lastLines = tail.includes('\n') ? tail.subarray(tail.indexOf('\n')) : Buffer.alloc(0);
    return Buffer.concat([firstLines, Buffer.from('…'), lastLines]);
  }
}
