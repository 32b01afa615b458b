// What the social panels are made of.
import type { Person, Verdict } from '@throng/client';
import { element, styled } from '../dom.js';
import type { Desk } from '../goods/desk.js';
import { icon } from '../goods/icons.js';
import type { View } from '../goods/view.js';

export function crown(leads: boolean): Node[] {
  const mark = { role: 'img', title: 'Leader' };
  return leads ? [Object.assign(styled('span', 'crown', icon('crown')), mark)] : [];
}

export function moreButton(name: string, onclick: () => void): HTMLButtonElement {
  const role = { ariaLabel: `More about ${name}`, ariaHasPopup: 'menu', onclick };
  return Object.assign(styled('button', 'quiet more', '•••'), role);
}

/** A button that is replaced between the press and the release gets no click. */
export function pressed(root: HTMLElement): boolean {
  return root.matches(':active');
}

/** A button in a row that is drawn once. */
export function deedButton(desk: Desk, label: string, name: string, act: () => Promise<Verdict>) {
  const about = `${label} ${name}`;
  return Object.assign(element('button', label), {
    ariaLabel: about,
    onclick: () => desk.act(about, act),
  });
}

/** A name with a light for its presence and a line below it, and then whatever else. */
export function personRow(
  { name, presence }: Pick<Person, 'name'> & Partial<Person>,
  below: readonly string[],
  ...rest: Node[]
): HTMLElement {
  const details = below
    .filter(Boolean)
    .flatMap((text, index) => [index > 0 ? ' · ' : '', element('bdi', text)]);
  const lines = styled(
    'div',
    'lines grow',
    styled('bdi', 'name', name),
    element('small', ...details),
  );
  const row = styled('li', `row person ${presence ?? ''}`, lines, ...rest);
  row.oncontextmenu = () => row.querySelector<HTMLElement>('.more')?.click();
  return row;
}

/**
 * A titled list, hidden while it is empty. A row is drawn once for each entry, so news of one person
 * takes neither the focus nor a click from another.
 */
export function list<Entry>(
  view: View,
  title: string,
  read: () => readonly Entry[],
  draw: (entry: Entry) => HTMLElement,
): HTMLElement {
  const root = Object.assign(element('ul'), { ariaLabel: title });
  let rows = new Map<Entry, HTMLElement>();
  return view.live(element('section', element('h3', title), root), (section) => {
    if (pressed(root)) return;
    const before = rows;
    rows = new Map(read().map((entry) => [entry, before.get(entry) ?? draw(entry)]));
    for (const [entry, row] of before) if (!rows.has(entry)) row.remove();
    let next = root.firstElementChild;
    for (const row of rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else root.insertBefore(row, next);
    }
    section.hidden = rows.size === 0;
  });
}

/** Works something out again only when what it comes from has been replaced. */
export function derived<From, Result>(read: () => From, derive: (from: From) => Result) {
  let last: { from: From; result: Result } | undefined;
  return (): Result => {
    const from = read();
    if (!last || last.from !== from) last = { from, result: derive(from) };
    return last.result;
  };
}

/** A field for a name, and what can be done with it. Enter does the first. */
export function nameForm(
  desk: Desk,
  view: View,
  label: string,
  deeds: Record<string, (name: string) => Promise<Verdict>>,
): HTMLFormElement {
  const field = styled('input', 'grow');
  Object.assign(field, { ariaLabel: label, placeholder: label, required: true, dir: 'auto' });
  field.spellcheck = false;
  const buttons = Object.keys(deeds).map((verb) =>
    Object.assign(view.button(verb, { about: label, press: () => undefined }), {
      type: 'submit',
      value: verb,
    }),
  );
  const form = element('form', styled('div', 'row', field, ...buttons));
  form.autocomplete = 'off';
  form.onsubmit = async (event) => {
    event.preventDefault();
    const deed = deeds[(event.submitter as HTMLButtonElement | null)?.value ?? ''];
    if (deed && (await desk.act(label, () => deed(field.value.trim())))) field.value = '';
  };
  return form;
}
