// The lobby's choices: few and plain, with the rest behind one button.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { invite } from "../game/invitation.js";
import { opens } from "../game/menu.js";
import { send, sends, table } from "../game/session.js";
import { button, choice, choices, select, toggle } from "../parts/controls.js";
import { rulesName } from "../parts/rules.js";
import { houseRules } from "./house-rules.js";
import { moveToPhone } from "./move-to-phone.js";
import { ownDeck } from "./own-deck.js";
import { change } from "./rule-controls.js";
import { layouts, teamOptions } from "./team-tools.js";

const MINUTES = [15, 20, 30, 45, 60];

/** The two printed books and whatever else is in use, each with where its cards come from. */
function rulebooks() {
  const { rules } = table;
  const books = new Map([
    ["celebrities", ["written"]],
    ["times-up", ["library"]],
    [rules.name, rules.deck.sources],
  ]);
  return choices(
    t("host.rulebook"),
    [...books].map(([name, sources]) =>
      choice(
        h(
          "span",
          h("strong", rulesName(name)),
          h("small", sources.map((source) => t(`host.source_${source}`)).join(" · ")),
        ),
        rules.name === name,
        // Choosing it again would throw away the host's changes.
        () => rules.name === name || send("set_rules", { preset: name }),
        { class: "choice book" },
      ),
    ),
  );
}

export function setUp() {
  const { rules, lobby, answers } = table;
  if (!lobby) return null;
  const question = (/** @type {string} */ name) =>
    toggle(
      h("span", h("strong", t(`host.ask_${name}`)), h("small", t(`host.means_${name}`))),
      answers.includes(name),
      (yes) => send("answer", { question: name, yes }),
    );
  const side = (/** @type {string} */ name) =>
    choice(t(`host.side_${name}`), rules.deck.side === name, () => change({ deck: { side: name } }), {
      class: `choice side-${name}`,
    });
  /** @type {[number, string][]} */
  const lengths = MINUTES.map((count) => [count, t("host.we_have", { count })]);
  return [
    rulebooks(),
    rules.deck.sources.includes("library") &&
      rules.deck.side !== "both" &&
      choices(t("host.side"), [side("blue"), side("yellow")]),
    layouts(),
    h(
      "section.panel.stack",
      question("call"),
      answers.includes("call") && invite()?.home_network && h("p.notice", t("host.share_help")),
      question("children"),
      select(
        t("host.length"),
        0,
        [[0, t("host.expected", { count: lobby.minutes, cards: lobby.cards })], ...lengths],
        (minutes) => minutes && send("fit_time", { minutes }),
      ),
    ),
    h(
      "div.menu",
      opens("host.house_rules", "sliders", houseRules),
      opens("host.own_deck", "cards", ownDeck),
      opens("host.team_options", "people", teamOptions),
      moveToPhone(),
    ),
  ];
}

export function startButton() {
  const obstacle = table.lobby?.obstacle;
  const smallTable = obstacle?.code === "too_few_players" && table.layouts.length > 0;
  return [
    obstacle &&
      h("p.quiet", t(`refusal.${obstacle.code}`, obstacle.params), smallTable && ` ${t("host.small_table")}`),
    button(t("host.start"), sends("start"), { look: "main", disabled: Boolean(obstacle) }),
  ];
}
