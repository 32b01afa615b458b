import type { GameClient, ItemKind } from '@throng/client';
import { inWords } from '../dom.js';
import { Catalogue, figure, samplesOf, type Sample } from './catalogue.js';

/** A line of a tooltip. */
export interface Fact {
  readonly text: string;
  /** It goes at the end of the line. */
  readonly aside?: string;
  readonly tone?: 'dim' | 'good' | 'bad' | 'story' | 'part';
}

type Game = Pick<GameClient, 'goods' | 'sheet' | 'growth'>;
type Span = readonly [least: number, most: number];

const BINDINGS = { never: '', pickup: 'Binds when picked up', equip: 'Binds when worn' };

/** All that there is to say of some goods, below their name. */
export function factsOf(sample: Sample, game: Game, linked?: ItemKind): Fact[] {
  const catalogue = new Catalogue(game, linked);
  const kind = catalogue.kind(sample.kind);
  if (!kind) return moneyFacts(sample, game);

  const slots = kind.gearSlots.map((id) => game.goods.economy?.gearSlots.get(id) ?? id);
  const unmet = catalogue.unmet(kind);
  const left = kind.durability - (sample.wear ?? 0);
  const bound = linked ? 'Bound to its owner' : 'Bound to you';
  const each = sample.count > 1 ? ' each' : '';
  const facts: (Fact | false)[] = [
    { text: kind.rarity, aside: slots.join(', '), tone: 'dim' },
    kind.stack === 0 && { text: 'The game no longer has this. It is kept safe.', tone: 'bad' },
    { text: sample.bound ? bound : BINDINGS[kind.binding], tone: 'dim' },
    ...[...spansOf(sample, kind)].map(([id, span]) => ({
      text: `${signed(span)} ${attributeName(id, game, kind)}`,
      aside: sample.attributes && rolled(id, kind),
    })),
    kind.durability > 0 && {
      text: left > 0 ? 'Durability' : 'Broken',
      aside: `${Math.max(left, 0)} / ${kind.durability}`,
      tone: left <= kind.durability / 5 ? 'bad' : undefined,
    },
    kind.level > 1 && { text: `Needs level ${kind.level}`, tone: unmet.level ? 'bad' : undefined },
    kind.classes.length > 0 && {
      text: `For: ${kind.classes.join(', ')}`,
      tone: unmet.classes ? 'bad' : undefined,
    },
    { text: kind.description, tone: 'story' },
    samplesOf(kind.value).length > 0 && {
      text: 'Sells for',
      aside: catalogue.list(kind.value) + each,
      tone: 'dim',
    },
    ...(sample.slot?.place === 'gear' ? [] : comparison(sample, kind, game)),
  ];
  return facts.filter((fact) => fact !== false).filter(({ text, aside }) => text || aside);
}

function moneyFacts({ kind }: Sample, { goods }: Game): Fact[] {
  const currency = goods.economy?.currencies.get(kind);
  const texts = [
    currency?.family && 'Shared by all of your characters',
    currency?.tradable === false && 'Cannot be traded, mailed or banked',
  ];
  return texts.flatMap((text) => (text ? { text, tone: 'dim' } : []));
}

/** What would change if it were worn in place of each item that is where it could go. */
function comparison(sample: Sample, kind: ItemKind, game: Game): Fact[] {
  const catalogue = new Catalogue(game);
  const spans = spansOf(sample, kind);
  return kind.gearSlots.flatMap((slot): Fact[] => {
    const worn = game.goods.inventory?.gear.get(slot);
    if (!worn) return [];
    const had = new Map(Object.entries(worn.attributes));
    const changes = [...new Set([...spans.keys(), ...had.keys()])].flatMap((id): Fact[] => {
      const [least, most] = spans.get(id) ?? [0, 0];
      const change: Span = [least - (had.get(id) ?? 0), most - (had.get(id) ?? 0)];
      if (change[0] === 0 && change[1] === 0) return [];
      const tone = change[0] >= 0 ? 'good' : change[1] <= 0 ? 'bad' : undefined;
      return [{ text: `${signed(change)} ${attributeName(id, game, kind)}`, tone }];
    });
    return [
      { text: `In place of ${catalogue.title(worn)}`, tone: 'part' },
      ...(changes.length > 0 ? changes : [{ text: 'No change', tone: 'dim' } as const]),
    ];
  });
}

/** What an item adds; or, of one that has yet to be made, what it may. */
function spansOf({ attributes }: Sample, kind: ItemKind): Map<string, Span> {
  const spans = new Map(kind.attributes.map(({ id, least, most }) => [id, [least, most] as Span]));
  for (const [id, value] of Object.entries(attributes ?? {})) spans.set(id, [value, value]);
  return spans;
}

function rolled(attribute: string, kind: ItemKind): string | undefined {
  const { least = 0, most = 0 } = kind.attributes.find(({ id }) => id === attribute) ?? {};
  return least < most ? `rolls ${figure(least)} to ${figure(most)}` : undefined;
}

function attributeName(attribute: string, { sheet }: Game, kind: ItemKind): string {
  const known = [...kind.attributes, ...(sheet?.attributes ?? [])];
  return known.find(({ id }) => id === attribute)?.name ?? inWords(attribute);
}

function signed([least, most]: Span): string {
  const one = (value: number) => (value < 0 ? '−' : '+') + figure(Math.abs(value));
  return least === most ? one(least) : `${one(least)} to ${one(most)}`;
}
