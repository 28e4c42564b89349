// The host's controls, which guests never download. Screens place them without importing them.
import { is } from "../session/session.js";

/** @type {() => typeof import("../host/index.js") | undefined} */
let tools = () => undefined;

/** @param {typeof tools} provider */
export function provideHostTools(provider) {
  tools = provider;
}

export const hostTools = () => (is("host") ? tools() : undefined);
