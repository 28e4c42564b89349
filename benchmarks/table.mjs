// One game played over the real protocol, cheaply enough for one process to drive thousands.
// It starts the next turn, round and game by itself, and taps made meanwhile wait for it.

export const HOST = "127.0.0.1";
const PING = JSON.stringify({ type: "ping" });
const TOTALS = /"totals":\[([^\]]*)/;
const HEAD = /"type":"(\w+)"(?:,"seq":(\d+))?/;

const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);

export class Table {
  seats = [];
  /** Called when a game ends. */
  onOver = () => this.#send(this.seats[0], { type: "play_again" });
  /** Ends the first turn early, so that tables opened together do not all buzz together. */
  firstTurnMs = Infinity;
  #turn = null;
  #owed = 0;
  #commands = 0;
  #answers = new Map();
  #latest = { seq: 0 };
  #playing = false;
  #onTurn = () => {};

  /** `changes` are house rules on top of Time's Up!, and `deck` replaces the library's names. */
  static async create(port, { changes = {}, deck } = {}) {
    const response = await fetch(`http://${HOST}:${port}/api/games`, {
      method: "POST",
      body: JSON.stringify({ rules: "times-up" }),
    });
    if (!response.ok) throw new Error(`no new game: ${await response.text()}`);
    const { code, token } = await response.json();
    return Object.assign(new Table(), { code, token, changes, deck });
  }

  /**
   * Seats the next player, the host first. `open(path, onMessage)` resolves to a socket with `send(text)`,
   * and `onScore` hears how many cards the seat's screen says were won, over all of this table's games.
   */
  async join(open, onScore) {
    const number = this.seats.length;
    const now = performance.now();
    const seat = { onScore, earlierGames: 0, heardAt: now, pingedAt: now - Math.random() * 10_000 };
    this.seats.push(seat);
    seat.socket = await open(`/api/games/${this.code}/socket`, (bytes) => this.#hear(seat, bytes));
    const token = number ? crypto.randomUUID() : this.token;
    seat.socket.send(JSON.stringify({ type: "hello", token }));
    await this.#ask(seat, { type: "join", name: `Player ${number + 1}` });
    return seat;
  }

  /** Deals, and draws teams so that the host gives first. */
  async deal() {
    const [host] = this.seats;
    if (this.deck) await this.#ask(host, { type: "use_deck", cards: this.deck.map((name) => ({ name })) });
    await this.#ask(host, { type: "set_rules", changes: { deck: { hand: "none" }, ...this.changes } });
    await this.#ask(host, { type: "start" });
    const players = this.#latest.table.players.map(({ id }) => id);
    await this.#ask(host, { type: "sit_in_order", players });
    await this.#ask(host, { type: "begin" });
  }

  /** Resolves once the first turn is running. */
  play() {
    this.#playing = true;
    this.#moveOn();
    return new Promise((resolve) => {
      this.#onTurn = resolve;
    });
  }

  /** Wins a card, without waiting for earlier taps to be answered. */
  tap() {
    this.#owed++;
    if (!this.#playing) this.play();
    this.#sendTaps();
  }

  /** Resolves to the code with which the server refuses it, if it does. */
  tapOutOfTurn(seat) {
    const command = { type: "got", turn: this.#turn.number, card: this.#turn.card };
    return this.#ask(seat, command).catch((refusal) => refusal.code);
  }

  /** As a browser does, after a silence. Returns how many pings were sent. */
  ping(now, evenIfHearing) {
    let sent = 0;
    for (const seat of this.seats) {
      const giving = seat === this.#turn?.giver;
      const since = evenIfHearing && !giving ? seat.pingedAt : seat.heardAt;
      if (now - since <= (giving ? 1000 : 10_000)) continue;
      seat.heardAt = seat.pingedAt = now;
      seat.socket.send(PING);
      sent++;
    }
    return sent;
  }

  #sendTaps() {
    for (const turn = this.#turn; this.#owed && turn?.left; this.#owed--) {
      const now = performance.now();
      const at = Math.round(now - turn.began);
      const named = { turn: turn.number, card: turn.card++ };
      const last = at >= turn.limitMs;
      turn.left = last ? 0 : turn.left - 1;
      turn.giver.heardAt = now;
      this.#send(
        turn.giver,
        last ? { type: "last_card", ...named, got: true } : { type: "got", ...named, at },
      );
    }
  }

  #send(seat, command) {
    const id = (++this.#commands).toString(36).padStart(8, "0");
    seat.socket.send(JSON.stringify({ type: "do", id, command }));
    return id;
  }

  #ask(seat, command) {
    return new Promise((resolve, reject) =>
      this.#answers.set(this.#send(seat, command), { resolve, reject }),
    );
  }

  #hear(seat, bytes) {
    // Only a view's first bytes are needed when another seat has already had the same one.
    const text = bytes.latin1Slice(0, Math.min(bytes.length, 300));
    const [, type, seq] = HEAD.exec(text);
    seat.heardAt = performance.now();
    if (type === "update") {
      seat.onScore(seat.earlierGames + sum(TOTALS.exec(text)[1].split(",")));
    } else if (type === "view") {
      const known = Number(seq) === this.#latest.seq && !this.#answers.size;
      const view = known ? this.#latest : this.#read(JSON.parse(bytes));
      seat.earlierGames = view.earlierGames;
      if (view.score) seat.onScore(view.score);
    } else if (type === "refused") {
      const { id, code, text } = JSON.parse(bytes);
      const refusal = Object.assign(new Error(`${code}: ${text}`), { code });
      if (!this.#answers.has(id)) throw refusal;
      this.#answers.get(id).reject(refusal);
      this.#answers.delete(id);
    }
  }

  #read({ seq, table, done }) {
    const view = { seq, table };
    if (table) {
      view.earlierGames = (table.game - 1) * table.rules.deck.cards * table.rules.rounds.length;
      view.score = view.earlierGames + sum(table.teams.flatMap(({ scores }) => scores));
    }
    if (table && seq > this.#latest.seq) {
      this.#latest = view;
      if (this.#playing) this.#moveOn();
    }
    this.#answers.get(done)?.resolve();
    this.#answers.delete(done);
    return view;
  }

  #moveOn() {
    const { moment, turn, up, next_turn, review, players } = this.#latest.table;
    const [host] = this.seats;
    const seatOf = (player) => this.seats[players.findIndex(({ id }) => id === player)];
    if (!turn) this.#turn = null;
    if (moment === "lobby") this.#send(host, { type: "start" });
    else if (moment === "teams") this.#send(host, { type: "begin" });
    else if (moment === "between") this.#send(seatOf(up.giver), { type: "start_turn", turn: next_turn });
    else if (moment === "final") this.#send(host, { type: "finish", turn: review.turn });
    else if (moment === "over") this.onOver();
    else if (moment === "paused") throw new Error("the server stalled for so long that it paused the turn");
    else if (turn && !this.#turn) {
      this.#turn = {
        number: turn.number,
        giver: seatOf(turn.giver),
        card: 0,
        left: turn.progress.cards_left,
        began: performance.now(),
        limitMs: Math.min(turn.limit_ms, this.firstTurnMs),
      };
      this.firstTurnMs = Infinity;
      this.#onTurn();
      this.#sendTaps();
    }
  }
}
