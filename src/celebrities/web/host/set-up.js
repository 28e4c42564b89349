// The lobby's choices: few and plain, with the rest behind one button.
import { h } from "../boot/dom.js";
import { recall, remember } from "../boot/memory.js";
import { t } from "../boot/words.js";
import { inviteElsewhere } from "../computer/invite-elsewhere.js";
import { invite, renewInvite } from "../game/invitation.js";
import { opens } from "../game/menu.js";
import { button, choice, choices, select, toggle } from "../parts/controls.js";
import { playedCards } from "../parts/played.js";
import { cardSources, packsOf, rulesName } from "../parts/rules.js";
import { present, send, table, you } from "../session/session.js";
import { savedDecks } from "../shelf/saved-decks.js";
import { cardOptions, cardTiles, useList } from "./cards.js";
import { watchers } from "./host-menu.js";
import { houseRules, startFrom } from "./house-rules.js";
import { moveToPhone } from "./move-to-phone.js";
import { change, rulesNow } from "./rule-controls.js";
import { layouts } from "./team-tools.js";

/** @import { LobbyView, RuleSet } from "../protocol" */

const MINUTES = [15, 20, 30, 45, 60];
/** The youngest age that each pack is dealt for. @type {[number, string][]} */
const AGES = [
  [4, "pictures"],
  [7, "words"],
  [10, "names"],
];

/** The two printed books, and whatever else is in use. */
const rulebooks = () =>
  choices(
    t("host.rulebook"),
    [...new Set(["celebrities", "times-up", table.rules.name])].map((name) =>
      choice(rulesName(name), table.rules.name === name, () => startFrom(name)),
    ),
  );

const lastGame = () => recall("last game", /** @type {{ rules: RuleSet, list: string } | null} */ (null));

/** Offered in a new lobby, until the host changes anything. @param {LobbyView} lobby */
function sameAgain(lobby) {
  const last = lastGame();
  if (
    !last ||
    table.game > 1 ||
    lobby.house_rules ||
    JSON.stringify(last.rules) === JSON.stringify(table.rules)
  )
    return null;
  const { rules, list } = last;
  const deck = savedDecks.find(({ title }) => title === list);
  const needsList = rules.deck.sources.includes("imported");
  const apply = async () => {
    if (needsList && deck) await useList(deck.cards, list);
    change(rules);
  };
  const what = `${rulesName(rules.name)} · ${needsList ? list : cardSources(rules.deck)}`;
  return (
    (!needsList || deck) && button(h("span", t("host.same_again"), h("small", what)), apply, { icon: "undo" })
  );
}

/** @param {"call" | "children"} name @param {string} inForce what a yes has come to, under the rules as they are */
function question(name, inForce) {
  const on = table.answers.includes(name);
  return toggle(h("span", h("strong", t(`host.ask_${name}`)), on && h("small", inForce)), on, (yes) =>
    send("answer", { question: name, yes }),
  );
}

function onACall() {
  const { rounds, seconds } = rulesNow();
  const swap = (/** @type {boolean} */ drawing) =>
    change({
      rounds: rounds.map((round) =>
        round.kind === (drawing ? "mime" : "draw")
          ? { ...round, kind: drawing ? "draw" : "mime", guesses: drawing ? "any" : "one" }
          : round,
      ),
    });
  const has = (/** @type {string} */ kind) => rounds.some((round) => round.kind === kind);
  return [
    question("call", t("host.turns_of", { count: seconds })),
    table.answers.includes("call") && [
      (has("mime") || has("draw")) && toggle(t("host.draw_instead"), !has("mime"), swap),
      inviteElsewhere(renewInvite) || (invite()?.home_network && h("p.notice", t("host.share_help"))),
    ],
  ];
}

function withChildren() {
  const { deck, rounds } = table.rules;
  const promises = [
    deck.family && deck.sources.includes("library") && t("host.family_cards"),
    rounds.every((round) => round.passes) && t("host.pass_each_round"),
  ];
  const youngest = AGES.find(([, pack]) => packsOf(deck).some((one) => one === pack))?.[0];
  return [
    question("children", promises.filter(Boolean).join(" · ")),
    table.answers.includes("children") &&
      !deck.sources.includes("imported") &&
      choices(
        t("host.youngest"),
        AGES.map(([age]) =>
          choice(t(`host.age_${age}`), age === youngest, () =>
            send("answer", { question: "children", yes: true, age }),
          ),
        ),
      ),
  ];
}

/** @param {LobbyView} lobby */
function bigGroup({ tables, turns }) {
  const on = table.rules.teams.tables;
  const leftOut = !on && present().length - turns;
  return [
    tables > 0 &&
      h(
        "section.panel.advice",
        toggle(
          h("span", h("strong", t("host.split", { count: tables })), h("small", t("host.split_help"))),
          on,
          (yes) => change({ teams: { tables: yes } }),
        ),
      ),
    leftOut &&
      leftOut > 0 &&
      h("p.notice", t("host.too_few_turns", { count: turns, players: present().length })),
  ];
}

export function setUp() {
  const { lobby } = table;
  if (!lobby) return null;
  /** @type {[number, string][]} */
  const lengths = MINUTES.map((count) => [count, t("host.we_have", { count })]);
  return [
    bigGroup(lobby),
    sameAgain(lobby),
    rulebooks(),
    cardTiles(),
    present().length > 1 && layouts(),
    h("section.panel.stack", withChildren(), onACall()),
    h(
      "details.panel",
      h("summary", t("host.more_options")),
      h(
        "div.stack",
        select(
          t("host.length"),
          0,
          [[0, t("host.expected", { count: lobby.minutes, cards: lobby.cards })], ...lengths],
          (minutes) => minutes && send("fit_time", { minutes }),
        ),
        cardOptions(),
        !table.answers.includes("call") && inviteElsewhere(renewInvite),
        moveToPhone(),
      ),
    ),
    opens("host.house_rules", "sliders", houseRules),
    you.watchers && h("section.panel.stack", watchers()),
  ];
}

export function startButton() {
  const obstacle = table.lobby?.obstacle;
  const smallTable = obstacle?.code === "too_few_players" && table.layouts.length > 0;
  const start = () => {
    remember("last game", { rules: table.rules, list: table.lobby?.list });
    send("start", { played: playedCards() });
  };
  return [
    obstacle &&
      h("p.quiet", t(`refusal.${obstacle.code}`, obstacle.params), smallTable && ` ${t("host.small_table")}`),
    button(t("host.start"), start, { look: "main", disabled: Boolean(obstacle) }),
  ];
}
