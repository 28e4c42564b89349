// Everything that only the host's device loads.
export { connectionHelp } from "./connection-help.js";
export { hostMenu, unstick } from "./host-menu.js";
export { addComputer, seatInstead, seatTools } from "./players.js";
export { setUp, startButton } from "./set-up.js";
export { teamTools } from "./team-tools.js";
