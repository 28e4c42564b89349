// Emoji to mime with. The phone's own keyboard has the rest.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { button, choice } from "../parts/controls.js";

const flag = (/** @type {string} */ country) =>
  String.fromCodePoint(...[...country].map((letter) => letter.charCodeAt(0) + 127397));

/** @type {Record<string, string>} */
const GROUPS = {
  people:
    "👨 👩 👦 👧 👶 👴 👵 🧔 👱‍♀️ 👨‍🦲 🤴 👸 🧙 🧛 🧜‍♀️ 🧚 🦸 🦹 🕵️ 👮 🤠 🎅 👨‍🚀 👩‍🔬 👨‍🍳 💃 🕺 🤖 👽 👻 👹 🤡 💀 😂 😢 😡 😱 😴 😎 🥸 🤓 😈 💪 👊 🙏 👂 👃 👄 🧠 ❤️ 💔",
  doing:
    "🎤 🎸 🎹 🎻 🎺 🥁 🎵 🎬 🎭 📺 🎨 📷 📚 ✍️ 🏆 🥇 ⚽ 🏀 🏈 ⚾ 🎾 ⛳ 🥊 🥋 🏊 🏃 🤸 ⛷️ 🚴 🏎️ ♟️ 🎮 🔬 🔭 🧪 🗳️ 📢 ✊ ☮️ ⚖️",
  things:
    "👑 🎩 👓 👗 👠 💍 💎 💰 💼 💻 📱 ☎️ 💡 ⏰ 🔍 🔨 ⚔️ 🛡️ 🏹 🔫 💣 🪄 🧹 ☂️ 🎈 🎁 🚗 🚂 ✈️ 🚀 ⛵ 🚢 🏴‍☠️ 🏠 🏰 🏛️ ⛪ 🗽 🗼 🎪",
  nature:
    "🐶 🐱 🐭 🐰 🐻 🐼 🦁 🐯 🐷 🐸 🐵 🐴 🐘 🐺 🦇 🕷️ 🐍 🐢 🐉 🦖 🐟 🦈 🦆 🦉 🐝 🍎 🍌 🍍 🍕 🍔 🍫 🍯 🥕 🍸 🌹 🌻 🌳 🌴 ⛰️ 🌊 🔥 ❄️ ⚡ 🌈 ☀️ 🌙 ⭐ 🌍",
  places: `${"US GB FR DE ES IT IE NL SE AT CH PT GR PL RU UA CA MX BR AR CO JM CU EG ZA NG KE IN PK CN JP KR AU NZ".replace(/\w\w/g, flag)} 🔴 🟠 🟡 🟢 🔵 🟣 ⚫ ⚪`,
};
let group = "people";

/** @param {(emoji: string) => void} pick */
export function emojiPicker(pick) {
  const tab = (/** @type {string} */ name) => {
    const open = () => {
      group = name;
      redraw();
    };
    return choice(GROUPS[name].split(" ")[0], name === group, open, {
      "aria-label": t(`play.emoji_${name}`),
    });
  };
  return h(
    "div.emoji",
    h("div.tabs", Object.keys(GROUPS).map(tab)),
    h(
      "div.keys-grid",
      { key: group },
      GROUPS[group].split(" ").map((emoji) => button(emoji, () => pick(emoji), { "data-quick": true })),
    ),
  );
}
