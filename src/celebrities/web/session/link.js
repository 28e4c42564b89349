// The connection to one game: a WebSocket, or long polling where none opens. Commands wait in a saved outbox and
// go one at a time until each is answered, so they arrive in order and survive a stall or a reload.
import { recall, remember } from "../boot/memory.js";
import { language } from "../boot/words.js";
import { fetchJson, Refusal, randomText, request } from "../parts/api.js";

/**
 * @import { Command, Ink, Message, Refused } from "../protocol"
 * @import { Letter, Listener } from "./session.js"
 */

const SOCKET_WAIT_MS = 2000;
/** Once polling has had to stand in, since a phone that wakes must show the present within a second. */
const DOUBTED_SOCKET_WAIT_MS = 400;
const ANSWER_WAIT_MS = 3000;
const POLL_WAIT_MS = 28_000;
const RETRY_MS = 600;
const LONGEST_ON_SOCKET = 5000;

export class Link {
  online = true;
  /** The giver's phone checks its line every second, and others every ten. */
  urgent = false;
  /** @type {Map<string, (refused?: Refused) => void>} */
  waiters = new Map();
  /** Aborted when the connection is replaced, which silences all that it left running. */
  current = new AbortController();
  /** @type {((text: string) => void) | undefined} */
  write;
  sentId = "";
  askedAt = 0;
  heardAt = 0;
  pollDueAt = 0;
  socketWorks = false;
  polled = false;
  posting = 0;

  /**
   * @param {string} code
   * @param {string} token
   * @param {Listener} on
   */
  constructor(code, token, on) {
    this.path = `games/${code}`;
    this.token = token;
    this.on = on;
    this.outbox = recall(`outbox:${this.path}`, /** @type {Letter[]} */ ([]));
  }

  /** @param {boolean} returning it has been in this game before, and so has a screen to get back to */
  start(returning) {
    this.connect();
    if (returning) this.glance();
    setInterval(() => this.check(), 250);
    // A locked phone's socket can die and still look open.
    const wake = () => document.hidden || this.connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("offline", () => this.lost());
  }

  /** A request brings the first view a round trip sooner than a socket can. */
  async glance() {
    const { signal } = this.current;
    const view = await fetchJson(`${this.path}/view`, { token: this.token, signal }).catch(() => undefined);
    if (view && !this.heardAt) this.receive(view, true);
  }

  /** @param {Command} command @returns {Promise<Refused | undefined>} */
  send(command) {
    const id = randomText(6);
    this.setOutbox([...this.outbox, { id, command }]);
    this.flush();
    return new Promise((answered) => this.waiters.set(id, answered));
  }

  /** Sends what is not stored, if that will hold up no command. Says whether it went. @param {Ink} message */
  passOn(message) {
    if (!this.write || this.outbox.length || this.posting) return false;
    const text = JSON.stringify(message);
    if (text.length > LONGEST_ON_SOCKET) this.post(text);
    else this.write(text);
    return true;
  }

  /** @param {Letter[]} letters */
  setOutbox(letters) {
    this.outbox = letters;
    remember(`outbox:${this.path}`, letters.length ? letters : null);
  }

  flush() {
    const [letter] = this.outbox;
    if (!letter || !this.write || this.sentId === letter.id) return;
    this.sentId = letter.id;
    this.ask({ type: "do", ...letter });
  }

  /** @param {object} message */
  ask(message) {
    const text = JSON.stringify(message);
    const long = text.length > LONGEST_ON_SOCKET;
    this.askedAt = performance.now() + (long ? POLL_WAIT_MS : 0);
    if (long) this.post(text);
    else this.write?.(text);
  }

  check() {
    const now = performance.now();
    if ((this.askedAt && now - this.askedAt > ANSWER_WAIT_MS) || (this.pollDueAt && now > this.pollDueAt)) {
      this.lost();
    } else if (
      this.write &&
      !this.askedAt &&
      !this.outbox.length &&
      now - this.heardAt > (this.urgent ? 1000 : 10_000)
    ) {
      // Only with nothing to send: the server takes a ping to mean that no tap is still on its way.
      this.ask({ type: "ping" });
    }
  }

  hangUp() {
    this.current.abort();
    this.current = new AbortController();
    this.write = undefined;
    this.sentId = "";
    this.askedAt = this.pollDueAt = 0;
    return this.current.signal;
  }

  lost() {
    const signal = this.hangUp();
    this.online = false;
    this.on.changed();
    setTimeout(() => signal.aborted || this.connect(), RETRY_MS * Math.random());
  }

  connect() {
    const signal = this.hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/${this.path}/socket`);
    const fallBack = () => signal.aborted || this.poll();
    const timer = setTimeout(fallBack, this.polled ? DOUBTED_SOCKET_WAIT_MS : SOCKET_WAIT_MS);
    signal.addEventListener("abort", () => socket.close());
    let viewed = false;
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", token: this.token, language }));
      this.write = (text) => socket.send(text);
      this.flush();
    };
    socket.onclose = () => (viewed ? signal.aborted || this.lost() : fallBack());
    socket.onmessage = ({ data }) => {
      if (signal.aborted) return;
      clearTimeout(timer);
      const message = JSON.parse(data);
      const first = !viewed && message.type === "view";
      if (first) [viewed, this.socketWorks, this.polled] = [true, true, false];
      this.receive(message, first);
    };
  }

  async poll() {
    const signal = this.hangUp();
    let version = "";
    try {
      for (;;) {
        this.pollDueAt = performance.now() + (version ? POLL_WAIT_MS : ANSWER_WAIT_MS);
        const path = `${this.path}/view?updates&after=${version}`;
        const response = await request(path, { token: this.token, signal });
        const view = await response.json();
        if (this.socketWorks) {
          // It was the network and not the socket, so the socket gets one more try.
          this.socketWorks = false;
          this.receive(view, true);
          return this.connect();
        }
        [this.write, this.polled] = [(text) => this.post(text), true];
        this.receive(view, !version);
        version = response.headers.get("Game-Version") ?? "";
      }
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refusal && error.isFinal) {
        this.hangUp();
        this.on.gone(error.message);
      } else this.lost();
    }
  }

  /** @param {string} text */
  post(text) {
    const { signal } = this.current;
    this.posting += 1;
    fetchJson(`${this.path}/messages`, { token: this.token, body: new Blob([text]), signal })
      .finally(() => this.posting--)
      .then(
        (message) => this.receive(message, false),
        (error) => {
          if (error instanceof Refusal && error.code === "too_big") {
            this.receive(
              {
                type: "refused",
                id: this.sentId,
                code: error.code,
                params: {},
                text: error.message,
                retry: false,
              },
              false,
            );
          } else if (!signal.aborted) this.lost();
        },
      );
  }

  /** @param {Message} message @param {boolean} first */
  receive(message, first) {
    this.online = true;
    this.heardAt = performance.now();
    if (message.type === "refused") {
      const letter = this.outbox.find(({ id }) => id === message.id);
      if (letter && message.retry) this.retrySoon();
      else if (letter) this.answered(letter.id, message);
      this.on.refused(message, letter?.command);
      // A new connection starts with a view, which sets this device's idea of the server's clock right.
      if (message.code === "held_up") return this.connect();
    } else if (message.type === "pong") {
      if (!this.outbox.length) this.askedAt = 0;
    } else if (message.type === "ink") this.on.ink(message);
    else {
      if (message.done) this.answered(message.done);
      this.on.view(message, first);
    }
    this.flush();
    if (message.type !== "pong") this.on.changed();
  }

  retrySoon() {
    this.askedAt = 0;
    setTimeout(() => {
      this.sentId = "";
      this.flush();
    }, RETRY_MS);
  }

  /** @param {string} id @param {Refused} [refused] */
  answered(id, refused) {
    if (this.outbox[0]?.id !== id) return;
    this.setOutbox(this.outbox.slice(1));
    this.askedAt = 0;
    this.waiters.get(id)?.(refused);
    this.waiters.delete(id);
  }
}
