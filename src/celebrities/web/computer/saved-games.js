// Every game in the data folder.
import { h } from "../boot/dom.js";
import { language, listed, t } from "../boot/words.js";
import { attempt, saveFile } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { noteGame, spacedCode } from "../parts/my-games.js";
import { confirmThen } from "../parts/overlays.js";
import { ask } from "./key.js";

/** @typedef {{ code: string, opened: number, players: string[], moment: string, finished: number }} SavedGame */

/** @type {Record<string, string>} */
const STATES = { lobby: "computer.in_lobby", over: "computer.over", unreadable: "computer.unreadable" };

export class SavedGames {
  constructor() {
    /** @type {SavedGame[]} */
    this.games = [];
    this.more = false;
  }

  async loadMore() {
    const page = await (await ask(`games?from=${this.games.length}`)).json();
    const known = new Set(this.games.map(({ code }) => code));
    this.games.push(...page.games.filter((/** @type {SavedGame} */ { code }) => !known.has(code)));
    this.more = page.more;
  }

  draw() {
    return [
      h("h2", t("computer.games")),
      this.games.length
        ? h(
            "ul.stack",
            this.games.map((game) => this.entry(game)),
          )
        : h("p.quiet", t("computer.no_games")),
      this.more && button(t("computer.older"), () => attempt(() => this.loadMore())),
    ];
  }

  /** @param {SavedGame} game */
  entry({ code, opened, players, moment, finished }) {
    const reopen = async () => location.assign((await (await ask(`games/${code}/host`, "POST")).json()).path);
    const save = async () => saveFile(`${code}.zip`, await (await ask(`games/${code}/export`)).blob());
    const erase = async () => {
      await ask(`games/${code}`, "DELETE");
      noteGame(code, null);
      this.games = this.games.filter((game) => game.code !== code);
    };
    /** @param {string} label @param {string} help @param {() => Promise<unknown>} work @param {string} look */
    const askingFirst = (label, help, work, look) =>
      button(label, () => confirmThen(label, help, () => attempt(work)), { look });
    const date = new Date(opened * 1000).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const facts = [date, t(STATES[moment] ?? "computer.under_way")];
    if (finished) facts.push(t("computer.finished", { count: finished }));
    return h(
      "li.panel.stack",
      { key: code },
      h("h3", spacedCode(code)),
      h("p.quiet", facts.join(" · ")),
      players.length > 0 && h("p", listed(players)),
      h(
        "div.choices",
        moment !== "unreadable" && askingFirst(t("computer.reopen"), t("computer.reopen_help"), reopen, ""),
        finished > 0 && button(t("computer.export"), () => attempt(save)),
        askingFirst(
          t("computer.delete"),
          t("computer.delete_help", { code: spacedCode(code) }),
          erase,
          "plain",
        ),
      ),
    );
  }
}
