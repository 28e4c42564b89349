// The worker that takes the server's place. It passes the page's messages to `celebrities.pocket`, and has no rules.
import { log } from "./log.js";
import { startPython } from "./python.js";

/** Pyodide can raise only a plain Error, and storage throws others. @param {(...args: any[]) => Promise<unknown>} job */
const forPython =
  (job) =>
  (/** @type {unknown[]} */ ...args) =>
    job(...args).catch((error) => Promise.reject(new Error(`${error}`)));

/** @param {string} root @param {import("./files.js").Release} release @param {string} language @param {number} tempo */
async function start(root, release, language, tempo) {
  const stored = log.games().catch((error) => {
    throw Object.assign(new Error(error.message), { name: "StorageRefused" });
  });
  const [{ python, install }] = await Promise.all([startPython(root, release), stored]);
  const jobs = Object.entries({ ...log, install }).map(([name, job]) => [name, forPython(job)]);
  const browser = {
    ...Object.fromEntries(jobs),
    tell: (/** @type {string} */ message) => postMessage({ message }),
  };
  const pocket = python.pyimport("celebrities.pocket").Pocket(browser, language, tempo);
  postMessage({ started: true });
  return { python, pocket };
}

/** @type {ReturnType<typeof start>} */
let started;

/** @param {string} job @param {any[]} args */
async function carryOut(job, args) {
  if (job === "start") started = start(args[0], args[1], args[2], args[3]);
  const { python, pocket } = await started;
  if (job === "hear") await pocket.hear(...args);
  if (job === "pause") await pocket.pause();
  if (job === "request") {
    const [id, method, address, token, body] = args;
    const bytes = python.toPy(body);
    const reply = await pocket.request(method, address, token, bytes);
    postMessage({ id, reply: reply.toJs() });
    for (const proxy of [reply, bytes]) proxy.destroy();
  }
}

self.onmessage = ({ data: [job, ...args] }) =>
  carryOut(job, args).catch(({ name, message }) => postMessage({ failure: { name, message: `${message}` } }));
