// The load generator: node load.mjs '{"work": …}'. It prints one line of JSON, and ends by itself.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { EdgeTable, FightingTable, StorypathTable } from "./games.mjs";
import { BoardgameTable, RelayTable, RoundtaleTable } from "./tables.mjs";

const TABLES = {
  boardgame: BoardgameTable,
  relay: RelayTable,
  rolls: RoundtaleTable,
  edge: EdgeTable,
  storypath: StorypathTable,
  fights: FightingTable,
};
const {
  work,
  table,
  port,
  pids = [],
  rooms = 100,
  readers = 0,
  burst = 1,
  rate,
  seconds,
  warmup = 2,
  tokens,
  features,
} = JSON.parse(process.argv[2]);
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Processor seconds that the server's processes have used. */
function served() {
  const ticks = pids.map((pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" "));
  return ticks.reduce((sum, fields) => sum + (Number(fields[11]) + Number(fields[12])) / 100, 0);
}

async function open(seats) {
  const opened = new TABLES[table](port, features);
  await opened.open(seats);
  while (opened.clients.length <= readers) {
    await many(Math.min(100, readers + 1 - opened.clients.length), () => opened.connect(opened.feed));
  }
  return opened;
}

/** Each table has one move under way at a time, and a move counts only once every client has it. */
async function play(tables, seats) {
  const from = performance.now() + warmup * 1000;
  const until = from + seconds * 1000;
  const gap = rate ? (1000 * tables.length) / rate : 0;
  const latencies = [];
  const playing = tables.map(async (playing) => {
    for (let due = performance.now() + Math.random() * gap; Math.max(due, performance.now()) < until; due += gap) {
      // A move that is held up by the one before counts its wait, so that a stall is not hidden.
      const late = gap > 0 && due < performance.now();
      if (gap && !late) await sleep(due - performance.now());
      const began = late ? due : performance.now();
      await playing.act(seats, burst);
      const now = performance.now();
      if (now > from && now < until) latencies.push(now - began);
    }
  });
  await sleep(from - performance.now());
  const received = () => tables.reduce((sum, { bytes }) => sum + bytes, 0);
  const [own, theirs, before] = [process.cpuUsage(), served(), received()];
  await sleep(until - performance.now());
  const { user, system } = process.cpuUsage(own);
  const busy = { generator: (user + system) / 1e6 / seconds, server: (served() - theirs) / seconds };
  const bytes = (received() - before) / latencies.length;
  await Promise.all(playing);
  latencies.sort((a, b) => a - b);
  const at = (part) => latencies[Math.floor((latencies.length - 1) * part)];
  return { rate: (burst * latencies.length) / seconds, p50: at(0.5), p99: at(0.99), worst: at(1), bytes, ...busy };
}

const WORK = {
  tables: async () => play(await many(rooms, () => open())),
  async broadcast() {
    const opened = await open(1);
    console.error("connected");
    return play([opened], 1);
  },
  async idle() {
    const tables = [];
    while (tables.length < rooms) tables.push(...(await many(Math.min(10, rooms - tables.length), () => open())));
    await sleep(seconds * 1000);
    const memory = Number(readFileSync(`/proc/${pids[0]}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]);
    return { memory, tokens: tables.flatMap(({ clients }) => clients.map(({ token }) => token)) };
  },
  async reconnect() {
    const all = JSON.parse(readFileSync(tokens));
    const began = performance.now();
    await Promise.all(all.map((token) => new RoundtaleTable(port).connect(token)));
    return { seconds: (performance.now() - began) / 1000, clients: all.length };
  },
};

setTimeout(() => {
  throw new Error("a message never arrived");
}, 240_000);
process.stdout.write(`${JSON.stringify(await WORK[work]())}\n`, () => process.exit(0));
