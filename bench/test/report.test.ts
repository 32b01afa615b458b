import { describe, expect, test } from 'vitest';
import { chart } from '../sitting/chart.js';
import type { Server, Workload } from '../sitting/plan.js';
import { type Figures, type Line, parseResults } from '../sitting/results.js';
import { summarise } from '../sitting/summary.js';
import { tables } from '../sitting/table.js';

/** A made-up run, with round figures, that did all its work unless `figures` says otherwise. */
function fixture(server: Server, workload: Workload, players: number, figures: Figures): Line {
  const others = workload === 'field' ? 100 : players - 1;
  const witnessed =
    server === 'floor' ? {} : { visible_mean: others, updates_per_client_s: 10 * others };
  return { asked: { server, workload, players }, players, ...witnessed, ...figures };
}

const failed = (server: Server, workload: Workload, players: number, error: string): Line => ({
  asked: { server, workload, players },
  error,
});

const report = (...lines: Line[]) => tables(summarise(lines)).replace(/ +/g, ' ');
const drawing = (...lines: Line[]) => chart(summarise(lines));

const saturated = fixture('colyseus', 'crowd-lifted', 101, {
  cpu_cores: 1,
  updates_per_client_s: 400,
});

describe('the table', () => {
  test('gives the median and the range of repeats, and counts one that failed', () => {
    const text = report(
      ...[0.9, 0.1, 0.2].map((cpu_cores) => fixture('throng', 'field', 10, { cpu_cores })),
      failed('throng', 'field', 10, 'no database'),
    );
    expect(text).toContain('| field | 10 | Throng | 3 | 0.200 (0.100 to 0.900) |');
    expect(text).toContain('in 1 of 4 runs; one: failed: no database');
  });

  test('chooses the better peer for each figure, among those of the same load', () => {
    const text = report(
      fixture('minestom', 'field', 10, { cpu_cores: 0.4, bytes_per_update: 20 }),
      fixture('colyseus', 'field', 10, { cpu_cores: 0.8, bytes_per_update: 10 }),
      fixture('colyseus', 'field', 20, { cpu_cores: 0.1, bytes_per_update: 1 }),
      fixture('floor', 'field', 10, { cpu_cores: 0.05 }),
      fixture('throng', 'field', 10, { cpu_cores: 0.1, bytes_per_update: 9 }),
    );
    expect(text).toContain('| field | 10 | 2.00 | 0.25 (Minestom) | 0.90 (Colyseus) |');
  });

  test('says what a saturated peer delivered, and marks the ratios that rest on it', () => {
    const text = report(saturated, fixture('throng', 'crowd-lifted', 101, { cpu_cores: 0.5 }));
    expect(text).toContain(
      'Colyseus, crowd-lifted, 101 players: saturated its core; delivered 4.0 Hz',
    );
    expect(text).toContain('| 0.50 (Colyseus) † |');
  });

  test('holds a crowd to the byte bound, and a lifted crowd to 10 Hz', () => {
    const trouble = (workload: Workload) => {
      const failures = ['clients received 99999.0 B/s, over 32000'];
      const figures = { cpu_cores: 0.5, updates_per_client_s: 500, failures };
      return summarise([fixture('throng', workload, 101, figures)])[0]?.trouble;
    };
    expect(trouble('crowd')).toBe('clients received 99999.0 B/s, over 32000');
    expect(trouble('crowd-lifted')).toBe('delivered 5.0 Hz');
  });

  test('notices a peer that lost players, and a floor that did less than it was asked', () => {
    const floor = fixture('floor', 'field', 10, {
      cpu_cores: 0.1,
      bytes_per_client_s: 500,
      inputs_per_client_s: 5,
    });
    floor.asked.bytes_per_client_s = 1000;
    const text = report(floor, fixture('minestom', 'field', 10, { cpu_cores: 0.1, players: 9 }));
    expect(text).toContain('kept only 9 players');
    expect(text).toContain('sent 500 of 1000 B/s; read 5 of 10 inputs a second');
  });

  test('gives what more players cost, stepping over a count that failed', () => {
    const text = report(
      fixture('throng', 'field', 1000, { cpu_cores: 0.1, rss_mb: 100 }),
      failed('throng', 'field', 2000, 'no database'),
      fixture('throng', 'field', 5000, { cpu_cores: 0.3, rss_mb: 140 }),
    );
    expect(text).toContain('| field | 2,000 | Throng | 0 | failed |');
    expect(text).toContain('| 1,000 to 5,000 | 0.050 | 10.0 |');
  });
});

describe('the chart', () => {
  const numbers = (svg: string, pattern: RegExp) =>
    [...svg.matchAll(pattern)].map((match) => Number(match[1]));

  test('puts each run where the axes say', () => {
    const svg = drawing(
      fixture('throng', 'field', 200, { cpu_cores: 0.2 }),
      fixture('throng', 'field', 1000, { cpu_cores: 0.8 }),
    );
    const rules = numbers(svg, /<line .* y1="([\d.]+)"/g);
    expect(numbers(svg, /cy="([\d.]+)"/g)).toEqual([rules[1], rules[4]]);
    expect(numbers(svg, /cx="([\d.]+)"/g)).toEqual(
      numbers(svg, /<text x="([\d.]+)".*>(?:200|1,000)</g),
    );
  });

  test('keeps the names of two servers apart when their lines end together', () => {
    const svg = drawing(
      fixture('colyseus', 'field', 10, { cpu_cores: 0.5 }),
      fixture('minestom', 'field', 10, { cpu_cores: 0.5 }),
    );
    const [upper = 0, lower = 0] = numbers(svg, /y="([\d.]+)" class="name/g);
    expect(lower - upper).toBeGreaterThan(13);
  });

  test('draws a saturated run hollow, with the rate that it delivered', () => {
    const svg = drawing(saturated);
    expect(svg).toContain('class="mark colyseus short"');
    expect(svg).toContain('saturated its core; delivered 4.0 Hz');
  });

  test('gives a failed run no mark, and its reason as text', () => {
    const svg = drawing(
      failed('minestom', 'field', 10, '<b> & \x1b'),
      failed('floor', 'crowd', 10, 'no'),
    );
    expect(svg).toContain('failed: &#60;b&#62; &#38;  </text>');
    expect(svg).toContain('the floor: failed');
    expect(svg).not.toMatch(/class="mark|NaN/);
  });
});

describe('a results file', () => {
  const text = JSON.stringify(saturated);

  test('may have a byte order mark, CRLF and blank lines', () => {
    expect(parseResults(Buffer.from(`\uFEFF${text}\r\n\r\n${text}`), 'f')).toEqual([
      saturated,
      saturated,
    ]);
  });

  test.each(['{"cpu_cores":1}', 'null', text.slice(0, 20)])(
    'is refused at a line like %s',
    (bad) => {
      expect(() => parseResults(Buffer.from(`${text}\n${bad}\n`), 'f')).toThrow('line 2 of f');
    },
  );
});
