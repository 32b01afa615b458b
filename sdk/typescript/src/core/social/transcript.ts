import type { ChatLine } from '../../chat.js';

// Each is for one channel, so that a busy one cannot push a quiet one's out.
export const KEPT_LINES = 100;
/** More than a node's history holds, and far more than is kept. */
export const KEPT_IDS = 2000;

/** The latest lines, each once, however often history repeats them. */
export class Transcript {
  /** Oldest first. */
  readonly lines: ChatLine[] = [];
  readonly #idsByChannel = new Map<string, Set<number>>();

  /** Returns whether it is new. */
  add(line: ChatLine): boolean {
    const ids = this.#idsByChannel.get(line.channel) ?? new Set();
    if (ids.has(line.id)) return false;
    this.#idsByChannel.set(line.channel, ids.add(line.id));
    const [oldest] = ids;
    if (oldest !== undefined && ids.size > KEPT_IDS) ids.delete(oldest);

    // What is said now goes last, whatever the clock of the node where it was said.
    const { lines } = this;
    const before = lines.findLastIndex(({ sentMs }) => !line.past || sentMs <= line.sentMs);
    lines.splice(before + 1, 0, line);
    if (ids.size > KEPT_LINES) {
      const first = lines.findIndex(({ channel }) => channel === line.channel);
      lines.splice(first, 1);
    }
    return true;
  }
}
