/** Where and how one character may enter the game. It works once, within a minute. */
export interface Ticket {
  readonly host: string;
  readonly port: number;
  readonly tls: boolean;
  readonly enterToken: string;
  readonly characterId: number;
}

/** @internal */
export function addressOf({ host, port }: Ticket): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}
