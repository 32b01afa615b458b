/** Where a node's game port is. */
export interface Address {
  readonly host: string;
  readonly port: number;
  readonly tls: boolean;
  /** The name on its certificate, if that is not the host. A browser connects to this name. */
  readonly tlsName?: string;
}

/** Where and how one character may enter the game. It works once, within a minute. */
export interface Ticket extends Address {
  readonly enterToken: string;
  readonly characterId: number;
  /** The version of the game's own client, such as `1.4.0`. */
  readonly clientVersion?: string;
  /**
   * Asks once for another ticket for the same character. With it, the game outlives its node. It is
   * called again unless it rejects with a `ThrongError` that waiting will not mend.
   */
  readonly renew?: (signal: AbortSignal) => Promise<Ticket>;
}
