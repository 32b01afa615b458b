// Zones, and going from one to another.

/** One running copy of a map. */
export interface Zone {
  readonly map: string;
  /** From 1. Undefined in an instance. */
  readonly layer: number | undefined;
  /** The id of the instance, if it is one. */
  readonly instance: string | undefined;
}

export interface Arrival extends Zone {
  /** For people: why the character is not where it was left or was going. Otherwise empty. */
  readonly diverted: string;
}

export interface Departure {
  /** Undefined on the way back from an instance, and where the server does not say. */
  readonly map: string | undefined;
}

export interface TravelRefusal {
  /** `REFUSED` stands for a reason that is newer than this SDK. */
  readonly code: 'UNAVAILABLE' | 'FULL' | 'NO_SUCH_PLACE' | 'NOT_ALLOWED' | 'REFUSED';
  /** For people, in English unless the game wrote it. */
  readonly message: string;
}

export interface Layers {
  /** The open ones, in order. An instance has none. */
  readonly layers: readonly { readonly number: number; readonly players: number }[];
  /** Of each. Zero if the map has no cap, and so only one layer. */
  readonly capacity: number;
}

export interface TravelEvents {
  /**
   * A new session has begun, and `self`, `map`, `goods` and the rest are new objects. A new listener
   * is first told of the latest.
   */
  arrived: Arrival;
  /** The character is held still. `arrived` or `travelRefused` follows. */
  departing: Departure;
  /** The character stays where it is. */
  travelRefused: TravelRefusal;
}
