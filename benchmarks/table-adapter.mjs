// Puts the real server beside the others in table-bench. From that kit's folder:
//   CELEBRITIES=/path/to/celebrities node run.js /path/to/benchmarks/table-adapter.mjs adapters/*.js
// Every tap is synced to a folder under TMPDIR, which must be on a real disk.
import assert from "node:assert/strict";
import { HOST, Table } from "./table.mjs";

// Time's Up! shows the table each name that it wins, as the kit's other servers do.
const HOUSE_RULES = { seconds: 3600, rounds: Array(10).fill({ kind: "describe" }) };

export default {
  name: "Celebrities",
  lookAhead: 5,

  command: ({ port, dataDir }) => ({
    argv: [
      ...(process.env.CELEBRITIES || "celebrities").trim().split(/\s+/),
      ...["serve", "--host", HOST, "--port", String(port), "--data", dataDir, "--no-browser"],
      ...["--heartbeat", "0", "--rate-scale", "1000"],
    ],
  }),

  createRoom: ({ port, deck }) => Table.create(port, { deck, changes: HOUSE_RULES }),

  async connect({ room, seat, open, onUpdate }) {
    const player = await room.join(open, onUpdate);
    // Seat 0 gives first. The turn then goes round the table, and the kit's taps come from whoever has it.
    if (seat === 0) return { tap: () => room.tap() };
    return { tap: async () => assert.equal(await room.tapOutOfTurn(player), "only_giver") };
  },

  async begin({ room }) {
    await room.deal();
    await room.play();
  },
};
