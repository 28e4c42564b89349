// The players of load.py: tables of 8 that tap on schedule whatever the server does.
// Prints a line when all are seated, and for each line that it reads, the figures since the one before.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { openSocket } from "./socket.mjs";
import { Table } from "./table.mjs";

const { port, games, tapMs, leave, pingRegardless } = JSON.parse(process.argv[2]);
const SEATS = 8;
const TURN_MS = 30_000;
const OPENING_AT_ONCE = 20;
const PING_CHECK_MS = 250;
const STUCK_MS = 1000;

const blank = () => ({ delays: [], lateness: [], pings: 0, ended: 0 });
let tally = blank();

/** Room for one table at a time, and the taps that have yet to reach all of its screens. */
class Place {
  table = null;
  phase = Math.random();
  unseen = [];

  async seat() {
    const table = await Table.create(port);
    const scores = Array(SEATS).fill(0);
    let everywhere = 0;
    for (let seat = 0; seat < SEATS; seat++) {
      const onScore = (score) => {
        scores[seat] = score;
        for (const least = Math.min(...scores); everywhere < least; everywhere++) {
          tally.delays.push(performance.now() - this.unseen.shift());
        }
      };
      await table.join((path, onMessage) => openSocket(port, path, onMessage), onScore);
    }
    await table.deal();
    table.firstTurnMs = Math.random() * TURN_MS;
    if (leave) table.onOver = () => this.#replace();
    [this.table, this.unseen] = [table, []];
  }

  #replace() {
    for (const { socket } of this.table.seats) socket.close();
    [this.table, this.unseen] = [null, []];
    tally.ended++;
    this.seat();
  }

  tap() {
    if (!this.table) return;
    this.unseen.push(performance.now());
    this.table.tap();
  }
}

/** Visits each place once a period, at its own phase. */
async function every(periodMs, visit) {
  for (let start = performance.now(); ; start += periodMs) {
    for (const place of places) {
      const due = start + place.phase * periodMs;
      while (performance.now() < due) await sleep(Math.ceil(due - performance.now()));
      visit(place, due);
    }
  }
}

function report() {
  const [{ delays, lateness, pings, ended }, now] = [tally, performance.now()];
  tally = blank();
  // A tap that is long unanswered counts at its age so far, so that a dead server cannot look quick.
  const stuck = places.flatMap(({ unseen }) => unseen.map((at) => now - at)).filter((ms) => ms > STUCK_MS);
  const [waits, late] = [delays.concat(stuck), lateness].map((values) => Float64Array.from(values).sort());
  const rank = (sorted, share) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  const [p50, p99, worst] = [0.5, 0.99, 1].map((share) => rank(waits, share));
  const figures = { taps: delays.length, stuck: stuck.length, p50, p99, worst, late: rank(late, 0.99) };
  console.log(JSON.stringify({ ...figures, pings, ended }));
}

const places = Array.from({ length: games }, () => new Place()).sort((a, b) => a.phase - b.phase);
createInterface({ input: process.stdin }).on("line", report).on("close", process.exit);
every(PING_CHECK_MS, ({ table }) => {
  tally.pings += table?.ping(performance.now(), pingRegardless) ?? 0;
});
const unseated = places.values();
await Promise.all(
  Array.from({ length: OPENING_AT_ONCE }, async () => {
    for (const place of unseated) await place.seat();
  }),
);
console.log("seated");
every(tapMs, (place, due) => {
  tally.lateness.push(performance.now() - due);
  place.tap();
});
