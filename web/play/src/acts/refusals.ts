import type { Ability, GameClient, Verdict, VerdictCode } from '@throng/client';
import { sentence } from '../ui/explain.js';

const WORDS: Record<VerdictCode, string> = {
  ACCEPTED: '',
  CLOSED: '',
  UNKNOWN: 'You cannot do that.',
  INVALID: 'You cannot do that.',
  REFUSED: 'You cannot do that.',
  TOO_OFTEN: 'Not so fast.',
  DEAD: 'You are dead.',
  STUNNED: 'You are stunned.',
  ROOTED: 'You are held in place.',
  CASTING: 'You are already casting.',
  MOVING: 'Stand still to do that.',
  NOT_READY: 'That is not ready yet.',
  CANNOT_PAY: 'You cannot afford that.',
  NO_TARGET: 'You need a target.',
  WRONG_TARGET: 'That does not work on this target.',
  OUT_OF_RANGE: 'Too far away.',
  NOT_FACING: 'You are facing the wrong way.',
  NO_LINE_OF_SIGHT: 'Something is in the way.',
  UNAVAILABLE: 'You cannot do that now.',
  SCRIPT_FAILED: 'Something went wrong in the game.',
  NO_ROOM: 'There is no room for that.',
  TOO_RICH: 'That is more money than anyone can hold.',
  BOUND: 'That cannot change hands.',
  CHANGED: 'That has changed. Look again.',
  BUSY: 'The server is busy, and nothing was done. Try again.',
  NOT_SAVED: 'That could not be saved, and has been undone.',
  MUTED: 'You are muted.',
  FILTERED: 'You cannot say that.',
  BLOCKED: 'One of you has blocked the other.',
  OFFLINE: 'That player is not online.',
  NOT_PERMITTED: 'You are not allowed to do that.',
  NOT_INVITED: 'That invitation is no longer open.',
  ALREADY: 'That is so already.',
  UNCERTAIN: 'The server could not tell whether that was done.',
};

/** Puts a verdict into words for the player. It is empty if there is nothing to say. */
export function refusal({ code, message }: Pick<Verdict, 'code' | 'message'>): string {
  return message && WORDS[code] ? sentence(message) : WORDS[code];
}

/** The name of a resource that the character has too little of for an ability, if there is one. */
export function lacking(
  game: Pick<GameClient, 'self' | 'sheet'>,
  ability: Ability,
): string | undefined {
  const points = (id: string) =>
    game.self.status?.pools.find(({ resource }) => resource === id)?.points ?? 0;
  const short = Object.entries(ability.cost).find(([id, cost]) => points(id) < cost)?.[0];
  return short && (game.sheet?.resourceNames.get(short) ?? short);
}
