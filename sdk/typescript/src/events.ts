const MAX_UNHEARD = 64;

/** Calls listeners by event name. One that throws is reported, and harms neither game nor others. */
export class Events<Payloads> {
  readonly #listeners: { [Name in keyof Payloads]?: Set<(payload: Payloads[Name]) => void> } = {};
  readonly #unheard: { [Name in keyof Payloads]?: Payloads[Name][] } = {};

  /** @param kept the events of which the latest few wait for their first listener */
  constructor(kept: readonly (keyof Payloads)[]) {
    for (const name of kept) this.#unheard[name] = [];
  }

  on<Name extends keyof Payloads>(
    name: Name,
    listener: (payload: Payloads[Name]) => void,
  ): () => void {
    const listeners = (this.#listeners[name] ??= new Set());
    listeners.add(listener);
    const unheard = this.#unheard[name] ?? [];
    this.#unheard[name] = undefined;
    for (const payload of unheard) this.emit(name, payload);
    return () => void listeners.delete(listener);
  }

  emit<Name extends keyof Payloads>(name: Name, payload: Payloads[Name]): void {
    const unheard = this.#unheard[name];
    if (unheard && unheard.push(payload) > MAX_UNHEARD) unheard.shift();
    for (const listener of [...(this.#listeners[name] ?? [])]) {
      try {
        listener(payload);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
