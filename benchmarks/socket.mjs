// Just enough of a WebSocket client for load on loopback. A general one would cost as much as the server.
import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import { HOST } from "./table.mjs";

const OPCODES = { text: 1, ping: 9, pong: 10 };
const NOTHING = Buffer.alloc(0);
const inbox = Buffer.alloc(1 << 18);

/** The mask is left at zero, which changes no byte. The server applies it all the same. */
function framed(opcode, body) {
  const length = Buffer.byteLength(body);
  const extra = length < 126 ? 0 : 2;
  const frame = Buffer.allocUnsafe(6 + extra + length).fill(0);
  frame[0] = 128 + opcode;
  frame[1] = 128 + (extra ? 126 : length);
  if (extra) frame.writeUInt16BE(length, 2);
  frame.write(body, 6 + extra);
  return frame;
}

/** Passes on each whole frame, and returns the bytes left over. */
function unframe(bytes, onFrame) {
  let rest = bytes;
  while (rest.length >= 2) {
    const head = { 126: 4, 127: 10 }[rest[1]] ?? 2;
    if (rest.length < head) break;
    const end = head + (head === 2 ? rest[1] : head === 4 ? rest.readUInt16BE(2) : rest.readUInt32BE(6));
    if (rest.length < end) break;
    onFrame(rest[0] & 15, rest.subarray(head, end));
    rest = rest.subarray(end);
  }
  return rest;
}

/** `onMessage` must not keep its bytes. A socket that the server closes ends the process with an error. */
export function openSocket(port, path, onMessage) {
  return new Promise((resolve) => {
    let [unread, upgraded, leaving] = [NOTHING, false, false];
    const socket = {
      send: (text) => tcp.write(framed(OPCODES.text, text)),
      close() {
        leaving = true;
        tcp.destroy();
      },
    };
    const onFrame = (opcode, body) => {
      if (opcode === OPCODES.text) onMessage(body);
      else if (opcode === OPCODES.ping) tcp.write(framed(OPCODES.pong, body.toString()));
    };
    const callback = (count) => {
      let bytes = inbox.subarray(0, count);
      if (unread.length) bytes = Buffer.concat([unread, bytes]);
      if (!upgraded && bytes.includes("\r\n\r\n")) {
        if (bytes.latin1Slice(9, 12) !== "101") throw new Error(`no socket: ${bytes}`);
        [bytes, upgraded] = [bytes.subarray(bytes.indexOf("\r\n\r\n") + 4), true];
        resolve(socket);
      }
      if (upgraded) bytes = unframe(bytes, onFrame);
      unread = bytes.length ? Buffer.from(bytes) : NOTHING;
    };
    const tcp = connect({ host: HOST, port, noDelay: true, onread: { buffer: inbox, callback } });
    tcp.on("close", () => {
      if (!leaving) throw new Error("the server closed a socket");
    });
    tcp.write(
      `GET ${path} HTTP/1.1\r\nHost: ${HOST}:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString("base64")}\r\n\r\n`,
    );
  });
}
