/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} text */
const escape = (text) =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * @param {string} name
 * @param {Attributes} attributes
 * @param {string} [markup] Its content, which is not escaped.
 */
export function element(name, attributes, markup) {
  const pairs = Object.entries(attributes).map(
    ([key, value]) =>
      ` ${key}="${typeof value === 'number' ? Number(value.toFixed(1)) : escape(value)}"`,
  );
  return `<${name}${pairs.join('')}${markup === undefined ? '/>' : `>${markup}</${name}>`}`;
}

/** @type {(x: number, y: number, words: string, classes?: string) => string} */
export const text = (x, y, words, classes) =>
  element('text', classes ? { x, y, class: classes } : { x, y }, escape(words));
