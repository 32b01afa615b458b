// From the wire's messages, in ticks and millimetres, to the API's shapes.
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { EntityDescriptor } from '#messages';
import * as wire from '#play';
import type * as values from '#values';
import type { Descriptor, Entity } from '../../entity.js';
import type { Ability, AreaShape, Cue, Quest, Sheet, Status } from '../../play.js';
import type { Value, Values, Verdict, VerdictCode } from '../../play.js';
import { TICK_MS } from '../../wire/state.js';
import { finite, toPoint } from '../units.js';

// Each is in the order of its enum.
const AIMS = ['self', 'target', 'direction', 'ground'] as const;
const PVP = ['none', 'factions', 'everyone'] as const;
const QUEST_STATES = ['active', 'completed', 'abandoned'] as const;
const SERVICES = [undefined, 'vendor', 'bank', 'mail', 'craft', 'enhance'] as const;
const CUE_KINDS = [
  undefined,
  'castStarted',
  'interrupted',
  'used',
  'damaged',
  'healed',
  'evaded',
  'died',
  'levelledUp',
] as const;

export type Find = (id: number) => Entity | undefined;

export function toVerdict({ verdict, message }: wire.ActionResult): Verdict {
  const code = (wire.Verdict as Partial<Record<number, string>>)[verdict] ?? 'REFUSED';
  return { accepted: code === 'ACCEPTED', code: code as VerdictCode, message };
}

export function toDescriptor(from: EntityDescriptor): Descriptor {
  const { npc, kind, familyName, guild, appearance, level, faction, look } = from;
  return {
    ...{ npc, kind, familyName, guild, appearance, level, faction, look },
    scale: (from.scalePercent || 100) / 100,
    effectLooks: from.effectLooks,
    gearLooks: from.gearLooks,
    services: from.services.flatMap((service) => named(SERVICES, service) ?? []),
    talks: from.talks,
    invulnerable: from.invulnerable,
    properties: toValues(from.properties),
  };
}

export function toStatus(from: wire.Status): Status {
  const { cast, inCombat, hidden } = from;
  return {
    pools: from.pools.map(({ resource, points, max }) => ({ resource, points, max })),
    effects: from.effects.map(({ id, name, harmful, stacks, endTick }) => {
      return { id, name, harmful, stacks, endsAtMs: endTick ? endTick * TICK_MS : undefined };
    }),
    cast: cast && { ability: cast.ability, name: cast.name, ...toSpan(cast) },
    inCombat,
    hidden,
    respawnAtMs: from.respawnTick ? from.respawnTick * TICK_MS : undefined,
  };
}

export function toSpan({ startTick, endTick }: { startTick: number; endTick: number }) {
  return { startedAtMs: startTick * TICK_MS, endsAtMs: endTick * TICK_MS };
}

export function toSheet(from: wire.Sheet): Sheet {
  return {
    className: from.className,
    resourceNames: new Map(Object.entries(from.resourceNames)),
    attributes: from.attributes.map(({ id, name, value }) => ({ id, name, value })),
    abilities: from.abilities.map(toAbility),
    enemyFactions: from.enemyFactions,
    friendlyFactions: from.friendlyFactions,
    pvp: named(PVP, from.pvp) ?? 'none',
  };
}

function toAbility(from: wire.Sheet_Ability): Ability {
  const { id, name, description, level, helpful, cost, offGlobalCooldown } = from;
  return {
    ...{ id, name, description, level, helpful, cost, offGlobalCooldown },
    aim: named(AIMS, from.aim) ?? 'self',
    range: from.range / 1000,
    area: toAreaShape(from),
    castMs: from.castTicks * TICK_MS,
    cooldownMs: from.cooldownTicks * TICK_MS,
  };
}

function toAreaShape(from: Record<'radius' | 'degrees' | 'width', number>): AreaShape | undefined {
  const radius = from.radius / 1000;
  if (radius === 0) return undefined;
  if (from.degrees > 0) return { shape: 'cone', radius, angle: (from.degrees * Math.PI) / 180 };
  if (from.width > 0) return { shape: 'line', radius, width: from.width / 1000 };
  return { shape: 'circle', radius };
}

/** Gives undefined for a kind that is newer than this SDK. */
export function toCue(from: wire.Cue, find: Find): Cue | undefined {
  const kind = named(CUE_KINDS, from.kind);
  if (!kind) return undefined;
  const { cause, school, amount, absorbed, critical } = from;
  return {
    ...{ kind, cause, school, amount, absorbed, critical },
    source: find(from.source),
    target: find(from.target),
    point: from.point && toPoint(from.point),
    area: toAreaShape(from),
    durationMs: from.ticks * TICK_MS,
  };
}

export function toQuest(from: wire.QuestUpdate): Quest {
  const { id, name, description, text, progress, count } = from;
  const state = named(QUEST_STATES, from.state) ?? 'abandoned';
  return { id, name, description, state, text, progress, count };
}

export function toValues(from: Record<string, values.Value>): Values {
  const entries = Object.entries(from).flatMap(([name, { value }]): [string, Value][] => {
    if (value.case === undefined) return [];
    const fits = value.case === 'integer' && Number.isSafeInteger(Number(value.value));
    return [[name, fits ? Number(value.value) : value.value]];
  });
  return Object.fromEntries(entries);
}

type WireValue = MessageInitShape<typeof values.ValueSchema>;

export function fromValues(values: Values): Record<string, WireValue> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { value: fromValue(name, value) }]),
  );
}

function fromValue(name: string, value: unknown): NonNullable<WireValue['value']> {
  if (typeof value === 'string') return { case: 'text', value };
  if (typeof value === 'boolean') return { case: 'flag', value };
  if (typeof value === 'number') {
    if (Number.isSafeInteger(value)) return { case: 'integer', value: BigInt(value) };
    return { case: 'number', value: finite(name, value) };
  }
  if (typeof value !== 'bigint') {
    throw new TypeError(`${name} must be a number, a string, a boolean or a bigint`);
  }
  if (BigInt.asIntN(64, value) !== value) throw new RangeError(`${name} must fit in 64 bits`);
  return { case: 'integer', value };
}

/** A newer server may send a number that the enum lacks. */
export function named<Name>(names: readonly Name[], index: number): Name | undefined {
  return names[index];
}
