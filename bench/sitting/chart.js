// The chart: cores against players in `field`, and beside it a bar for each run of a crowd.

import { NAMES, SERVERS, sameLoad } from './plan.js';
import { element, text } from './svg.js';
import { describe, number } from './table.js';

/** @import { Row } from './summary.js' */
/** @typedef {{ marks: string[], bottom: number }} Panel */

const WIDTH = 880;
const MARGIN = 20;
const TITLE_Y = 32;
const PLOT = { left: 58, top: 70, bottom: 350 };
const BARS = { width: 260, height: 14, pitch: 42 };
const LINE_HEIGHT = 17;
const CHARACTER_WIDTH = 7;
const NOTE_LINE = /\S.{0,124}(?=\s|$)|\S{125}/g;

// It has a background of its own, so it is readable even where the page's theme is not the system's.
const STYLE = `
svg { font: 13px system-ui, sans-serif; color: #1f2328; --paper: #fff; --rule: #d1d9e0 }
.throng { color: #0969da } .colyseus { color: #bc4c00 } .minestom { color: #1a7f37 }
.floor, .quiet { color: #59636e }
@media (prefers-color-scheme: dark) {
  svg { color: #f0f6fc; --paper: #0d1117; --rule: #3d444d }
  .throng { color: #4493f8 } .colyseus { color: #f0883e } .minestom { color: #3fb950 }
  .floor, .quiet { color: #9198a1 }
}
text { fill: currentColor; stroke: var(--paper); stroke-width: 4; paint-order: stroke; stroke-linejoin: round }
.paper { fill: var(--paper) } line { stroke: var(--rule) }
polyline { fill: none; stroke: currentColor; stroke-width: 2 } polyline.floor { stroke-dasharray: 5 4 }
.mark { fill: currentColor; stroke: currentColor; stroke-width: 2 } .short { fill: var(--paper) }
.title { font-size: 15px } .title, .name { font-weight: 600 } .note { font-size: 12px }
.middle { text-anchor: middle } .end { text-anchor: end }
`;

/** @param {Row[]} rows */
export function chart(rows) {
  const field = rows.filter((row) => row.workload === 'field' && row.runs > 0);
  const crowds = rows.filter((row) => row.workload !== 'field');
  const barsLeft = field.length > 0 ? WIDTH - MARGIN - BARS.width : MARGIN;
  const panels = [
    ...(field.length > 0 ? [fieldPanel(field, (crowds.length > 0 ? barsLeft : WIDTH) - 130)] : []),
    ...(crowds.length > 0 ? [crowdPanel(crowds, barsLeft)] : []),
  ];
  const notesTop = Math.max(0, ...panels.map((panel) => panel.bottom)) + 28;
  const lines = notes(rows);
  const height = notesTop + lines.length * LINE_HEIGHT;
  const marks = [
    element('title', {}, 'Cores that each server takes, by players and workload'),
    element('style', {}, STYLE),
    element('rect', { class: 'paper', width: WIDTH, height, rx: 6 }),
    ...panels.flatMap((panel) => panel.marks),
    ...lines.map((line, i) => text(MARGIN, notesTop + i * LINE_HEIGHT, line, 'note quiet')),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${WIDTH} ${height}`,
    width: WIDTH,
    height,
    role: 'img',
  };
  return `${element('svg', root, `\n${marks.join('\n')}\n`)}\n`;
}

/** @param {Row} row */
const markClass = (row) => `mark ${row.server}${row.fellShort ? ' short' : ''}`;

/** @type {(rows: Row[], right: number) => Panel} */
function fieldPanel(rows, right) {
  const { left, top, bottom } = PLOT;
  const playerTicks = ticks(Math.max(...rows.map((row) => row.players)));
  const mostPlayers = Math.max(...playerTicks);
  const x = (/** @type {number} */ players) => left + ((right - left) * players) / mostPlayers;
  const y = (cores = 0) => bottom - (bottom - top) * Math.min(cores, 1);

  const marks = [
    text(MARGIN, TITLE_Y, 'Field: about 100 in view, at 10 Hz', 'title'),
    text(MARGIN, top - 16, 'cores', 'quiet'),
    text((left + right) / 2, bottom + 40, 'players', 'quiet middle'),
    ...ticks(1).flatMap((cores) => [
      element('line', { x1: left, x2: right, y1: y(cores), y2: y(cores) }),
      text(left - 8, y(cores) + 4, number(cores, 1), 'quiet end'),
    ]),
    ...playerTicks.map((players) => text(x(players), bottom + 20, number(players), 'quiet middle')),
  ];
  const labels = [];
  for (const server of SERVERS.toReversed()) {
    const series = rows.filter((row) => row.server === server);
    const last = series.at(-1);
    if (!last) continue;
    const points = series.map((row) => `${x(row.players).toFixed(1)},${y(row.cores).toFixed(1)}`);
    marks.push(
      element('polyline', { class: server, points: points.join(' ') }),
      ...series.map((row) =>
        element('circle', { class: markClass(row), cx: x(row.players), cy: y(row.cores), r: 3.5 }),
      ),
    );
    const words = `${NAMES[server]} ${number(last.cores, 2)}`;
    labels.push({ x: x(last.players) + 10, y: y(last.cores) + 4, words, server });
  }
  marks.push(
    ...spread(labels).map((label) => text(label.x, label.y, label.words, `name ${label.server}`)),
  );
  return { marks, bottom: bottom + 40 };
}

/**
 * Round numbers from 0 to `most` or a little beyond, in five steps at most.
 * @param {number} most
 */
function ticks(most) {
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const step = power * ([1, 2, 5].find((factor) => 5 * factor * power >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, i) => i * step);
}

/**
 * Moves labels down until none covers another.
 * @template {{ x: number, y: number, words: string }} Label
 * @param {Label[]} labels
 */
function spread(labels) {
  /** @type {Label[]} */
  const placed = [];
  const end = (/** @type {Label} */ label) => label.x + label.words.length * CHARACTER_WIDTH;
  for (const label of labels.toSorted((a, b) => a.y - b.y)) {
    const above = placed.filter((other) => other.x < end(label) && label.x < end(other));
    placed.push({ ...label, y: Math.max(label.y, ...above.map((other) => other.y + LINE_HEIGHT)) });
  }
  return placed;
}

/** @type {(rows: Row[], left: number) => Panel} */
function crowdPanel(rows, left) {
  const marks = [text(left, TITLE_Y, 'Crowd: everyone in view', 'title')];
  let y = PLOT.top - 24;
  rows.forEach((row, i) => {
    if (rows.findIndex((other) => sameLoad(other, row)) === i) {
      const budget = row.workload === 'crowd' ? 'Throng within 32 kB/s' : 'no byte budget';
      marks.push(text(left, y + 28, `${number(row.players)} players, ${budget}`, 'name'));
      y += 32;
    }
    const { height, width, pitch } = BARS;
    const bar = { x: left, y: y + 24, height };
    marks.push(
      text(left, y + 17, `${NAMES[row.server]}: ${outcome(row)}`, row.server),
      element('rect', { ...bar, width, fill: 'none', style: 'stroke: var(--rule)' }),
    );
    if (row.cores !== undefined) {
      marks.push(
        element('rect', { ...bar, class: markClass(row), width: width * Math.min(row.cores, 1) }),
      );
    }
    y += pitch;
  });
  return { marks, bottom: y };
}

/** @param {Row} row */
function outcome(row) {
  if (row.runs === 0) return 'failed';
  const rate = row.rateHz === undefined ? '' : `, ${number(row.rateHz, 1)} Hz on average`;
  return `${number(row.cores, 2)} cores${rate}`;
}

/** @param {Row[]} rows */
function notes(rows) {
  const hollow = rows.some((row) => row.fellShort)
    ? ' A hollow mark fell short of its workload.'
    : '';
  return [
    `Each server has one core; less is better. The floor is the kernel and the cipher alone, on Throng's traffic.`,
    `Neither peer encrypts or saves.${hollow}`,
    ...rows.filter((row) => row.trouble).map((row) => `${describe(row)}: ${row.trouble}`),
  ].flatMap((note) => note.match(NOTE_LINE) ?? []);
}
