// Starting Python, with the game's packages in place.
import { obtain } from "./files.js";

/** @import { File, Release } from "./files.js" */

const PACKAGES = "/packages";

/** @param {string} root @param {File} file */
async function unzipped(root, file) {
  const { body } = await obtain(root, file);
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** A bundle is a line of JSON with its files' names and sizes, and then the files. @param {any} python @param {Uint8Array} bundle */
function unpack({ FS }, bundle) {
  let at = bundle.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    const path = `${PACKAGES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bundle.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** Gives Pyodide, and a way to add a language to it. @param {string} root @param {Release} release */
export async function startPython(root, release) {
  const indexURL = root + release.runtime;
  const unpacked = unzipped(root, release.engine);
  const [{ loadPyodide }, library] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    unzipped(root, release.library),
  ]);
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const [python, engine] = await Promise.all([
    loadPyodide({ indexURL, stdLibURL, env: { PYTHONPATH: PACKAGES } }),
    unpacked,
  ]);
  URL.revokeObjectURL(stdLibURL);
  unpack(python, engine);
  python.pyimport("importlib").invalidate_caches();
  /** @param {string} language */
  const install = async (language) => unpack(python, await unzipped(root, release.languages[language]));
  return { python, install };
}
