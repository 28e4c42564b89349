// The link to a game in this browser. It has the usual outbox, over a line that cannot break.
import { language } from "../boot/words.js";
import { Refusal } from "../parts/api.js";
import { Link as Usual } from "../session/link.js";
import { game, tell } from "./engine.js";

export class Link extends Usual {
  connect() {
    this.hangUp();
    game.hear = (message) => {
      const first = !this.write;
      if (message.type === "refused" && (first || new Refusal(message).isFinal)) this.on.gone(message.text);
      else if (!first || message.type === "view") {
        this.write = (/** @type {string} */ text) => this.post(text);
        this.receive(message, first);
      }
    };
    this.post(JSON.stringify({ type: "hello", token: this.token, language }));
  }

  /** @param {string} text */
  post(text) {
    tell("hear", this.path.replace("games/", ""), this.token, text);
  }

  /** Silence only means that the engine is busy, and the signal does not matter. */
  lost() {}
}
