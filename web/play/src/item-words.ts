// A game brings no pictures of its items, so icons and figures go by the words that it uses.

/** Each thing that the client can draw, and other words for it. */
const SYNONYMS = {
  sword: 'blade sabre longsword shortsword broadsword greatsword',
  axe: 'hatchet battleaxe pickaxe',
  staff: 'wand rod',
  bow: 'longbow shortbow crossbow',
  dagger: 'knife',
  shield: 'buckler',
  helm: 'helmet',
  hat: 'cap hood',
  armour: 'armor mail chainmail plate breastplate jerkin vest',
  robe: 'cloak tunic',
  ring: '',
  amulet: 'necklace pendant charm talisman',
  potion: 'elixir tonic draught',
  herb: 'leaf flower',
  ore: 'stone ingot whetstone',
  gem: 'crystal jewel shard',
  hide: 'pelt leather fur',
  tusk: 'fang tooth horn claw',
  food: 'meat bread stew',
  scroll: 'letter map',
  key: '',
  box: 'chest crate',
  coin: '',
};

export type ItemWord = keyof typeof SYNONYMS;

const MEANINGS = new Map(
  Object.entries(SYNONYMS).flatMap(([word, others]) =>
    [word, ...(others.match(/\w+/g) ?? [])].map((other) => [other, word as ItemWord] as const),
  ),
);

/** The words of `ironOre`, `iron_ore` or "Iron ore", in lower case. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}

/** The last word that is known decides, as a "tusk amulet" is an amulet. */
export function itemWord(text: string): ItemWord | undefined {
  return wordsOf(text)
    .map((word) => MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, '')))
    .findLast(Boolean);
}
