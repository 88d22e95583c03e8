// Spectators for the benchmark: node spectators.mjs '{"port": …}'. They connect, vote when a line comes on standard
// input, and print one line of JSON when the page has been told the whole count.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const { port, key, poll, count, options, seconds } = JSON.parse(process.argv[2]);
const scratch = Buffer.allocUnsafe(1 << 20);
const HANDSHAKE =
  `GET /api/watch/${key}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n` +
  // As a browser asks. The tally is too short to be compressed, so nothing here needs to inflate.
  "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n" +
  "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: cm91bmR0YWxlLWJlbmNoIQ==\r\n\r\n";
const expected = Array.from({ length: options }, (_, option) => Math.ceil((count - option) / options));
const [ANY_TALLY, WHOLE_TALLY] = ['"type":"tally"', `"counts":${JSON.stringify(expected)}`].map((text) =>
  Buffer.from(text),
);
let told = 0;

/** Each has an address of its own, as through a trusted proxy, so that the limit on an address is at work. */
const address = (number) => `X-Forwarded-For: 10.${number >> 16}.${(number >> 8) & 255}.${number & 255}\r\n`;

function watch(number) {
  return new Promise((resolve) => {
    let whole = false;
    function callback(size) {
      const data = scratch.subarray(0, size);
      if (!whole && data.includes(WHOLE_TALLY)) [whole, told] = [true, told + 1];
      else if (data.includes(ANY_TALLY)) resolve();
    }
    connect({ port, host: "127.0.0.1", onread: { buffer: scratch, callback } })
      .on("close", () => {
        throw new Error("the server closed a spectator's socket");
      })
      .write(HANDSHAKE.replace("Upgrade:", `${address(number)}Upgrade:`));
  });
}

/** On a new connection, as a phone that has sent nothing for a while does. */
async function vote(number) {
  const body = JSON.stringify({ poll, option: number % options, voter: `spectator-${number}` });
  const began = performance.now();
  const socket = connect({ port, host: "127.0.0.1", noDelay: true });
  socket.write(
    `POST /api/watch/${key}/votes HTTP/1.1\r\nHost: 127.0.0.1\r\n${address(number)}Connection: close\r\n` +
      `Content-Length: ${body.length}\r\n\r\n${body}`,
  );
  const [answer] = await once(socket, "data");
  if (!answer.includes("HTTP/1.1 200")) throw new Error(`a vote was refused: ${answer}`);
  return performance.now() - began;
}

setTimeout(() => {
  throw new Error("a message never arrived");
}, 240_000);
for (let first = 0; first < count; first += 100) {
  await Promise.all(Array.from({ length: Math.min(100, count - first) }, (_, index) => watch(first + index)));
}
console.error("connected");
await once(process.stdin, "data");
const began = performance.now();
const votes = [];
while (votes.length < count) {
  const due = Math.min(count, (count * (performance.now() - began)) / (1000 * seconds));
  while (votes.length < due) votes.push(vote(votes.length));
  await sleep(1);
}
const waits = (await Promise.all(votes)).sort((a, b) => a - b);
const took = (performance.now() - began) / 1000;
while (told < count) await sleep(10);
const result = { took, p99: waits[Math.floor(0.99 * count)], told: (performance.now() - began) / 1000, expected };
process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit(0));
