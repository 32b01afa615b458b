import type { Cue, Talk } from '#play';
import type { ChatEvents } from '../../chat.js';
import type { GoodsEvents } from '../../goods.js';
import type { GuildEvents } from '../../guild.js';
import type { Dialogue, Growth, PlayEvents, Quest, Sheet } from '../../play.js';
import type { Usable, Using, Values } from '../../play.js';
import type { SocialEvents } from '../../social.js';
import type { TravelEvents } from '../../travel.js';
import type { Message } from '../../wire/frames.js';
import { TICK_MS } from '../../wire/state.js';
import { toCue, toQuest, toSheet, toSpan, toValues, type Find } from './translate.js';

type Told = PlayEvents & GoodsEvents & TravelEvents & ChatEvents & SocialEvents & GuildEvents;

export type Tell = <Name extends keyof Told>(name: Name, payload: Told[Name]) => void;

/** What the server has told the player alone. */
export class Journal {
  sheet: Sheet | undefined;
  growth: Growth | undefined;
  dialogue: Dialogue | undefined;
  /** The number of the latest page of dialogue, which an answer repeats. */
  talk = 0;
  using: Using | undefined;
  properties: Values = {};
  readonly quests = new Map<string, Quest>();
  readonly usables = new Map<string, Usable>();
  readonly #readyTicks = new Map<string, number>();
  #globalReadyTick = 0;

  constructor(
    private readonly find: Find,
    private readonly tell: Tell,
  ) {}

  readyAtMs(ability: string): number {
    const exempt = this.sheet?.abilities.find(({ id }) => id === ability)?.offGlobalCooldown;
    const own = this.#readyTicks.get(ability) ?? 0;
    return TICK_MS * (exempt ? own : Math.max(own, this.#globalReadyTick));
  }

  receive({ case: kind, value }: Message): void {
    switch (kind) {
      case 'sheet':
        this.tell('sheet', (this.sheet = toSheet(value)));
        break;
      case 'growth': {
        const [experience, needed] = [Number(value.experience), Number(value.needed)];
        this.tell('growth', (this.growth = { level: value.level, experience, needed }));
        break;
      }
      case 'cooldown':
        this.#readyTicks.set(value.ability, value.readyTick);
        this.#globalReadyTick = value.globalReadyTick;
        break;
      case 'cue':
        this.show(value);
        break;
      case 'talk':
        this.#turnPage(value);
        break;
      case 'questUpdate':
        this.#update(toQuest(value));
        break;
      case 'usables':
        this.usables.clear();
        for (const { kind, name, range } of value.kinds) {
          this.usables.set(kind, { kind, name, range: range / 1000 });
        }
        break;
      case 'using':
        this.using = value.object ? { object: value.object, ...toSpan(value) } : undefined;
        this.tell('using', this.using);
        break;
      case 'notice': {
        const { text, speaker, speakerName } = value;
        this.tell('notice', { text, speaker: this.find(speaker), speakerName });
        break;
      }
      case 'ownProperties':
        this.tell('properties', (this.properties = toValues(value.properties)));
        break;
      case 'gameMessage':
        this.tell('message', { id: value.id, fields: toValues(value.fields) });
        break;
    }
  }

  /** Ends what does not follow the character into another session. */
  takeDown(): void {
    if (this.dialogue) this.tell('dialogue', (this.dialogue = undefined));
    if (this.using) this.tell('using', (this.using = undefined));
  }

  show(message: Cue): void {
    const cue = toCue(message, this.find);
    if (cue) this.tell('cue', cue);
  }

  #turnPage({ number, npc, text, choices }: Talk): void {
    this.talk = number;
    this.dialogue = text ? { npc: this.find(npc), text, choices } : undefined;
    this.tell('dialogue', this.dialogue);
  }

  #update(quest: Quest): void {
    if (quest.state === 'active') this.quests.set(quest.id, quest);
    else this.quests.delete(quest.id);
    this.tell('quest', quest);
  }
}
