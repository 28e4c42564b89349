// Everything that only the host's device loads.
export { approval } from "./approval.js";
export { connectionHelp } from "./connection-help.js";
export { allTables, arrangeTables, runTables } from "./group.js";
export { hostMenu } from "./host-menu.js";
export { stopWaiting, unstick } from "./moving-on.js";
export { addComputer, seatInstead, seatTools } from "./players.js";
export { setUp, startButton } from "./set-up.js";
export { teamTools } from "./team-tools.js";
