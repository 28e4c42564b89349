// The ending as one picture, to save or send.
import { language, listed, t } from "../boot/words.js";
import { saveFile } from "../parts/api.js";
import { EMBLEMS } from "../parts/icons.js";
import { rulesName } from "../parts/rules.js";
import { figure, ranked, sideName } from "../parts/score-sheet.js";
import { headline, highlights, raceLines } from "./facts.js";

const [WIDTH, MARGIN, ROW] = [1080, 70, 104];
const [INK, PAPER, YELLOW, QUIET] = ["#221a3d", "#fffaf0", "#ffc531", "#c9c1e6"];

/** @param {import("../protocol").Ending} ending */
export async function savePicture(ending) {
  const moments = highlights(ending);
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  const chartHeight = ending.sides[0].race.length ? 540 : 0;
  canvas.height = 360 + chartHeight + ending.sides.length * ROW + Math.ceil(moments.length / 2) * 160;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.documentElement);
  const colour = (/** @type {number} */ team) => style.getPropertyValue(`--team-${team % EMBLEMS.length}`);

  /** @param {string | number} text @param {number} x @param {number} y @param {number} size @param {string} fill @param {number} room */
  function write(text, x, y, size, fill, room, align = /** @type {CanvasTextAlign} */ ("left")) {
    Object.assign(pen, {
      font: `800 ${size}px ${style.getPropertyValue("--display")}`,
      fillStyle: fill,
      textAlign: align,
    });
    pen.fillText(`${text}`, x, y, room);
  }
  /** @param {number} team @param {number} x @param {number} y @param {number} scale */
  function stamp(team, x, y, scale) {
    pen.setTransform(scale, 0, 0, scale, x, y);
    pen.fillStyle = colour(team);
    pen.fill(new Path2D(EMBLEMS[team % EMBLEMS.length]));
    pen.resetTransform();
  }

  pen.fillStyle = INK;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  const room = WIDTH - 2 * MARGIN;
  write(
    `${rulesName(ending.rules.name)} · ${new Date().toLocaleDateString(language)}`,
    WIDTH / 2,
    100,
    36,
    QUIET,
    room,
    "center",
  );
  write(headline(ending), WIDTH / 2, 210, 88, YELLOW, room, "center");

  let y = 280;
  for (const side of ranked(ending.sides)) {
    stamp(side.id, MARGIN, y + 14, 2.6);
    write(sideName(side, ending.neighbours), 160, y + (ending.neighbours ? 60 : 44), 44, PAPER, 480);
    if (!ending.neighbours) write(listed(side.names), 160, y + 80, 28, QUIET, 480);
    write(side.scores.join(" + "), 870, y + 58, 32, QUIET, 210, "right");
    write(figure(side), WIDTH - MARGIN, y + 66, 64, side.winner ? YELLOW : PAPER, 120, "right");
    y += ROW;
  }

  const { grid, lines } = chartHeight ? raceLines(ending) : { grid: "", lines: [] };
  const scale = room / 320;
  for (const { d, stroke, width } of [
    { d: grid, stroke: "#4b4173", width: 1 },
    ...lines.map(({ side, d }) => ({ d, stroke: colour(side.id), width: 2.5 })),
  ]) {
    pen.setTransform(scale, 0, 0, scale, MARGIN, y + 30);
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width, lineJoin: "round" });
    pen.stroke(new Path2D(d));
  }
  for (const line of lines)
    stamp(line.side.id, MARGIN + 298 * scale, y + 30 + (line.y - 9) * scale, 0.75 * scale);

  moments.forEach(({ title, name, detail }, index) => {
    const [x, top] = [MARGIN + (index % 2) * 490, y + 60 + chartHeight + Math.floor(index / 2) * 160];
    write(title, x, top, 28, YELLOW, 450);
    write(name, x, top + 50, 42, PAPER, 450);
    write(detail, x, top + 90, 28, QUIET, 450);
  });
  const blob = await new Promise((done) => canvas.toBlob(done));
  saveFile(`${t("ending.file_name")}.png`, blob);
}
