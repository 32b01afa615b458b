// Usage: node bots.js WORKLOAD PLAYERS WARMUP_S MEASURE_S JOIN_LIMIT_S PORT SERVER_PID
// Drives every player, measures, and prints the result line.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createHistogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter } from './counter.js';
import { Witness } from './witness.js';
import { INPUT_MS, ground, seeded } from './workload.js';

const WITNESSES = 3;
const PARALLEL_JOINS = 32;
const INPUT_SLOTS = 20; // Inputs are spread evenly over the input period, in this many batches.

const workload = String(process.argv[2]);
const [players, warmup, measure, joinLimit, port, serverPid] = process.argv.slice(3).map(Number);
const world = ground(workload, players);
const clockTicks = Number(execFileSync('getconf', ['CLK_TCK']));

/** @type {<T>(items: T[], of: (item: T) => number | boolean) => number} */
const sum = (items, of) => items.reduce((total, item) => total + Number(of(item)), 0);
/** @type {(value: number, digits: number) => number} */
const round = (value, digits) => Number(value.toFixed(digits));

/** @param {number} pid */
function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ');
  return (Number(fields[11]) + Number(fields[12])) / clockTicks;
}

/** @param {number} pid */
function residentMb(pid) {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

// What the witnesses see, pooled.
const gapsUs = createHistogram();
let metres = 0;
let metresSeconds = 0;
/** @type {(gapMs: number, from: number, to: number) => void} */
function onMove(gapMs, from, to) {
  gapsUs.record(Math.max(1, Math.round(gapMs * 1000)));
  metres += world.distance(from, to);
  metresSeconds += gapMs / 1000;
}

// Witnesses are spread through the join order, which sets the order in which the server sends.
const witnessIds = Array.from({ length: WITNESSES }, (_, i) =>
  Math.floor(((i + 0.5) * players) / WITNESSES),
);
const bots = Array.from({ length: players }, (_, id) => ({
  link: witnessIds.includes(id) ? new Witness(onMove) : new Counter(),
  random: seeded(2 * id + 1),
  heading: 0,
  turnAt: 0,
}));
const links = bots.map((bot) => bot.link);
const witnesses = links.filter((link) => link instanceof Witness);
const counters = links.filter((link) => link instanceof Counter);

// Input. A late timer catches up by one period at most.
let inputs = 0;
let slot = 0;
setInterval(() => {
  const now = performance.now();
  const due = Math.floor((now * INPUT_SLOTS) / INPUT_MS);
  for (slot = Math.max(slot, due - INPUT_SLOTS); slot < due; slot++) {
    for (let id = slot % INPUT_SLOTS; id < players; id += INPUT_SLOTS) {
      const bot = bots[id];
      if (!bot.link.connected) continue;
      if (now >= bot.turnAt) {
        bot.heading = Math.floor(bot.random() * 0x10000);
        bot.turnAt = now + 1000 + 2000 * bot.random();
      }
      bot.link.send(bot.heading);
      inputs++;
    }
  }
}, INPUT_MS / INPUT_SLOTS);

// Joining. If not everyone gets in, the run is not the one that was asked for, so it fails.
const joinTimer = setTimeout(() => {
  console.error(
    `only ${sum(links, (link) => link.connected)} of ${players} joined in ${joinLimit} s`,
  );
  process.exit(1);
}, joinLimit * 1000);
let nextId = 0;
async function joinInTurn() {
  while (nextId < players) {
    const id = nextId++;
    await links[id].join(port, id);
  }
}
await Promise.all(Array.from({ length: PARALLEL_JOINS }, joinInTurn)).catch((error) => {
  console.error(`only ${sum(links, (link) => link.connected)} of ${players} joined: ${error}`);
  process.exit(1);
});
clearTimeout(joinTimer);
console.error(`${players} joined after ${process.uptime().toFixed(1)} s`);

await sleep(warmup * 1000);

const totals = () => ({
  seconds: performance.now() / 1000,
  serverCpu: cpuSeconds(serverPid),
  botsCpu: cpuSeconds(process.pid),
  bytes: sum(counters, (counter) => counter.bytes),
  witnessBytes: sum(witnesses, (witness) => witness.bytes),
  inputs,
  metres,
  metresSeconds,
});
/** @type {number[]} */
const visible = [];
setInterval(() => visible.push(...witnesses.map((witness) => witness.visible)), 100);
gapsUs.reset();
const start = totals();
await sleep(measure * 1000);
const end = totals();
/** @param {keyof typeof start} key */
const rate = (key) => (end[key] - start[key]) / (end.seconds - start.seconds);

// A run is sound if the bots had time to spare, sent 10 inputs a second and saw about 5 m/s.
console.error(
  `check: bots ${rate('botsCpu').toFixed(2)} cores, ${(rate('inputs') / players).toFixed(1)} inputs/s each, ` +
    `witnessed speed ${(rate('metres') / rate('metresSeconds')).toFixed(2)} m/s`,
);
const updatesPerSecond = gapsUs.count / (end.seconds - start.seconds);
const result = {
  server: 'colyseus',
  workload,
  players: sum(links, (link) => link.connected),
  cpu_cores: round(rate('serverCpu'), 3),
  rss_mb: round(residentMb(serverPid), 1),
  bytes_per_client_s: round(rate('bytes') / counters.length, 0),
  visible_mean: round(sum(visible, Number) / visible.length, 1),
  updates_per_client_s: round(updatesPerSecond / witnesses.length, 1),
  gap_p99_ms: gapsUs.count ? round(gapsUs.percentile(99) / 1000, 1) : null,
  witness_bytes_per_client_s: round(rate('witnessBytes') / witnesses.length, 0),
  bytes_per_update: round(rate('witnessBytes') / updatesPerSecond, 2),
  bots_cpu_cores: round(rate('botsCpu'), 3),
  node: process.version,
};
process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit(0));
