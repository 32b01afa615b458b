import type { NodeAddress } from '#travel';
import type { Address } from '../../ticket.js';
import { MalformedError } from '../../wire/bytes.js';

const MAX_PORT = 65_535;

/** Where a node sends its client. What it leaves out stays as it is. */
export function redirect(from: Address, to: NodeAddress | undefined): Address {
  if (!to) return from;
  if (to.port > MAX_PORT) throw new MalformedError(`a node has the port ${to.port}`);
  const tlsName = to.tlsName || (to.host ? undefined : from.tlsName);
  return follow(from, {
    host: to.host || from.host,
    port: to.port || from.port,
    tls: to.tls,
    tlsName,
  });
}

/** A game that has had TLS keeps it, or a node that is set up wrongly would be sent tokens in the clear. */
export function follow(from: Address, { host, port, tls, tlsName }: Address): Address {
  return { host, port, tls: tls || from.tls, tlsName };
}

export function sameNode(a: Address, b: Address): boolean {
  const key = (address: Address) => `${authority(address)} ${nameOf(address)}`.toLowerCase();
  return key(a) === key(b);
}

/** The name that the node goes by: with TLS, the one on its certificate. */
export function nameOf({ host, tls, tlsName = '' }: Address): string {
  return tls && tlsName ? tlsName : host;
}

export function authority({ host, port }: Pick<Address, 'host' | 'port'>): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}
