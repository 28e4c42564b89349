// Bundles the client into `page/code/`, which is committed so that installing needs only Python.
// With --check it writes nothing, and fails if what is there is stale.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { build, transform } from "esbuild";
import { rollup } from "rollup";

const WEB = "src/celebrities/web";
const OUT = "src/celebrities/page/code";
const SMALL = { minify: true, charset: "utf8", target: ["safari15.4", "chrome98", "firefox98"] };

/** A bundle is what a device needs at one moment. The first that names a module, or its folder, takes it. */
const BUNDLES = {
  main: ["boot", "pocket/first-screen.js", "parts/my-games.js"],
  play: ["game/screens.js", "setup", "turn", "ending", "group", "solo"],
  game: ["session", "parts", "game"],
  stage: ["stage"],
  host: ["host"],
  shelf: ["shelf", "computer/key.js", "computer/invite-elsewhere.js"],
  tools: ["tools"],
  computer: ["computer"],
  pocket: ["pocket"],
};

/** @param {string} path */
function bundleOf(path) {
  const parts = relative(WEB, path).split(sep);
  const takes = (/** @type {string} */ name) => name === parts[0] || name === parts.join("/");
  return Object.entries(BUNDLES).find(([, names]) => names.some(takes))?.[0];
}

/** @param {string[]} entries @param {import("rollup").OutputOptions} [options] */
async function scripts(entries, options) {
  const graph = await rollup({
    input: entries.map((entry) => `${WEB}/${entry}`),
    preserveEntrySignatures: "allow-extension",
    plugins: [{ name: "minify", renderChunk: (code) => transform(code, { ...SMALL, format: "esm" }) }],
    onwarn: ({ message }) => {
      throw new Error(message);
    },
  });
  const { output } = await graph.generate({ chunkFileNames: "[name].js", ...options });
  return output.map(({ fileName, code }) => [fileName, code]);
}

async function styles() {
  const media = ({ path }) => ({ path: `../media/${basename(path)}`, external: true });
  const { outputFiles } = await build({
    ...SMALL,
    entryPoints: [`${WEB}/style/*.css`],
    bundle: true,
    write: false,
    outdir: OUT,
    plugins: [{ name: "media", setup: (on) => on.onResolve({ filter: /\/media\// }, media) }],
  });
  return outputFiles.map(({ path, text }) => [basename(path), text]);
}

const made = new Map([
  ...(await scripts(["boot/main.js"], { manualChunks: bundleOf })),
  ...(await scripts(["boot/retry.js"], { format: "iife" })),
  ...(await scripts(["pocket/worker.js", "pocket/python.js"])),
  ...(await scripts(["pocket/service-worker.js"])),
  ...(await styles()),
]);

if (process.argv.includes("--check")) {
  const kept = new Map(readdirSync(OUT).map((name) => [name, readFileSync(`${OUT}/${name}`, "utf8")]));
  const stale = [...new Set([...made.keys(), ...kept.keys()])].filter(
    (name) => made.get(name) !== kept.get(name),
  );
  if (stale.length) {
    console.error(`Stale in ${OUT}: ${stale.join(", ")}. Run \`npm run bundle\`.`);
    process.exit(1);
  }
} else {
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT);
  for (const [name, text] of made) writeFileSync(`${OUT}/${name}`, text);
}
