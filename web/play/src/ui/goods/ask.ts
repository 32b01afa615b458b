// Questions that must be answered before anything else is done.
import { byId, setText } from '../dom.js';

export async function confirmed(question: string, verb: string): Promise<boolean> {
  return (await ask(question, verb, undefined)) !== undefined;
}

/** Gives a whole number from 1 to `most`, unless the player backs out. */
export function howMany(question: string, verb: string, most: number, suggested = 1) {
  return ask(question, verb, { most, suggested });
}

export function withdrawQuestion(): void {
  byId('question', HTMLDialogElement).close('');
}

function ask(
  question: string,
  verb: string,
  range: { most: number; suggested: number } | undefined,
): Promise<number | undefined> {
  const dialog = byId('question', HTMLDialogElement);
  if (dialog.open) return Promise.resolve(undefined);
  const [field, slider] = [byId('count', HTMLInputElement), byId('count-slider', HTMLInputElement)];
  const agree = byId('agree', HTMLButtonElement);
  setText(byId('question-text', HTMLElement), question);
  setText(agree, verb);
  byId('counting', HTMLElement).hidden = !range;
  field.max = slider.max = String(range?.most ?? 1);
  field.value = slider.value = String(range?.suggested ?? 1);
  field.oninput = () => (slider.value = field.value);
  slider.oninput = () => (field.value = slider.value);
  byId('decline', HTMLElement).onclick = withdrawQuestion;
  // The key that raised the question must not, by being held, answer it too.
  dialog.onkeydown = (event) => {
    if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
  };

  const byKeyboard = document.activeElement?.matches('button:focus-visible');
  dialog.returnValue = '';
  dialog.showModal();
  (range ? field : agree).focus();
  if (range) field.select();
  return new Promise((answer) => {
    dialog.onclose = () => {
      if (!byKeyboard) byId('world', HTMLElement).focus();
      answer(dialog.returnValue ? field.valueAsNumber : undefined);
    };
  });
}
