// Questions that must be answered before anything else is done.
import { byId, setText } from '../dom.js';

export function confirmed(question: string, verb: string): Promise<boolean> {
  return ask(question, verb);
}

/** Gives a whole number from 1 to `most`, unless the player backs out. */
export async function howMany(question: string, verb: string, most: number, suggested = 1) {
  const [field, slider] = [byId('count', HTMLInputElement), byId('count-slider', HTMLInputElement)];
  const agreed = await ask(question, verb, field, () => {
    field.max = slider.max = String(most);
    field.value = slider.value = String(suggested);
    field.oninput = () => (slider.value = field.value);
    slider.oninput = () => (field.value = slider.value);
  });
  return agreed ? field.valueAsNumber : undefined;
}

/** Gives a line, which may be empty, unless the player backs out. */
export async function whatText(question: string, verb: string, suggested = '') {
  const field = byId('wording', HTMLInputElement);
  const agreed = await ask(question, verb, field, () => (field.value = suggested));
  return agreed ? field.value.trim() : undefined;
}

export function withdrawQuestion(): void {
  byId('question', HTMLDialogElement).close('');
}

function ask(
  question: string,
  verb: string,
  field?: HTMLInputElement,
  fill?: () => void,
): Promise<boolean> {
  const dialog = byId('question', HTMLDialogElement);
  if (dialog.open) return Promise.resolve(false);
  const [count, agree] = [byId('count', HTMLInputElement), byId('agree', HTMLButtonElement)];
  setText(byId('question-text', HTMLElement), question);
  setText(agree, verb);
  byId('counting', HTMLElement).hidden = count.disabled = field !== count;
  byId('wording', HTMLElement).hidden = field?.id !== 'wording';
  fill?.();
  byId('decline', HTMLElement).onclick = withdrawQuestion;
  // The key that raised the question must not, by being held, answer it too.
  dialog.onkeydown = (event) => {
    if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
  };

  const byKeyboard = document.activeElement?.matches('button:focus-visible');
  dialog.returnValue = '';
  dialog.showModal();
  (field ?? agree).focus();
  field?.select();
  return new Promise((answer) => {
    dialog.onclose = () => {
      if (!byKeyboard) byId('world', HTMLElement).focus();
      answer(dialog.returnValue !== '');
    };
  });
}
