import { appendFile, readFile, rename, writeFile } from 'node:fs/promises';
import { ThrongError } from '../error.js';
import { isEntry, parseFields, type Entry } from '../files/manifest.js';
import { isPortable } from '../files/paths.js';
import { codeOf } from './folder-lock.js';

const VERSION = 1;

/** A file that was seen to have a hash. */
export interface Note extends Entry {
  readonly modifiedMs: number;
  /** False for one that was there already, which is therefore never removed. */
  readonly ours: boolean;
}

/**
 * What is known of a folder's files: a line of JSON for the version, then one for each note. A note
 * is added before its file appears, so a crash leaves no file unaccounted for. The Java SDK keeps
 * the same format.
 */
export class Ledger {
  private constructor(
    private readonly file: string,
    readonly notes: Map<string, Note>,
  ) {}

  static async open(file: string): Promise<Ledger> {
    const text = await readFile(file, 'utf8').catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return '';
      throw error;
    });
    const [head, ...lines] = text.split('\n').map(parseFields);
    if (Number(head?.version) > VERSION) {
      throw new ThrongError('STORAGE_FAILED', `${file} was written by a newer client.`);
    }
    const notes = (lines as unknown[]).filter(isNote);
    const ledger = new Ledger(file, new Map(notes.map((note) => [note.path, note])));
    await ledger.rewrite(); // A crash may have torn the last line.
    return ledger;
  }

  async add(note: Note): Promise<void> {
    this.notes.set(note.path, note);
    await appendFile(this.file, line(note));
  }

  /** Writes `notes` as they are now. */
  async rewrite(): Promise<void> {
    const text = [{ version: VERSION }, ...this.notes.values()].map(line).join('');
    await writeFile(`${this.file}.new`, text, { flush: true });
    await rename(`${this.file}.new`, this.file);
  }
}

const line = (fields: object) => `${JSON.stringify(fields)}\n`;

function isNote(value: unknown): value is Note {
  return isEntry(value) && isPortable(value.path);
}
