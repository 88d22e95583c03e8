// One table on each kind of server. `act()` makes a move, and settles when it is acknowledged and every client has it.
import { applyPatch } from "./patch.mjs";
import { Wire } from "./wire.mjs";

export const ROLL = { type: "chat.say", text: "/r 5d10>8" };
const SEATS = 6;
const OFFERS = Buffer.from('"offers":');

export async function post(port, path, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

class Table {
  clients = [];
  moves = 0;
  awaited = 0;

  bytes = 0;

  constructor(port, features) {
    this.port = port;
    this.features = features;
  }

  expect(messages) {
    this.moves += 1;
    this.awaited = messages;
    return new Promise((resolve) => {
      this.done = resolve;
    });
  }

  arrived() {
    this.awaited -= 1;
    if (this.awaited < 0) throw new Error("a message arrived twice");
    if (this.awaited === 0) this.done();
  }
}

/** Roundtale's protocol, which the relay imitates. */
export class RelayTable extends Table {
  async open(seats = SEATS) {
    this.feed = `room${Math.random()}`;
    for (let seat = 0; seat < seats; seat++) await this.connect(this.feed);
  }

  connect(token) {
    return new Promise((resolve) => {
      const client = { token, groups: [] };
      client.wire = new Wire(this.port, `40${JSON.stringify({ token, features: this.features })}`, (packet) => {
        const event = packet[1] === 0x32 && String.fromCharCode(packet[4]);
        this.bytes += packet.length;
        if (event === "u") this.updated(client, packet);
        else if (event === "o") client.offers = Buffer.from(packet);
        else if (event === "v") resolve(client);
        else if (packet[1] === 0x33) this.acknowledged(JSON.parse(packet.toString("utf8", 3))[0]);
        else if (packet[1] === 0x34) throw new Error(`refused: ${packet}`);
      });
      this.clients.push(client);
    });
  }

  updated(client, packet) {
    // Offers come last in an update. One that holds nothing else is the list that follows a view.
    const at = this.features ? packet.lastIndexOf(OFFERS) : -1;
    if (at > 0) {
      const patch = JSON.parse(packet.toString("utf8", at + OFFERS.length, packet.length - 2));
      client.groups = applyPatch(client.groups, patch);
      if (Array.isArray(patch)) return;
    }
    this.arrived();
  }

  acknowledged(answer) {
    if (!answer.ok) throw new Error(`${JSON.stringify(this.last)} was refused: ${answer.error.message}`);
    this.answer = answer;
    this.arrived();
  }

  async send(client, command, times = 1) {
    const heard = this.expect(times * (this.clients.length + 1));
    this.last = command;
    for (let time = 0; time < times; time++) {
      client.wire.send(`421["command",${JSON.stringify({ ...command, id: `m${this.moves}.${time}` })}]`);
    }
    await heard;
    return this.answer;
  }

  act(seats = SEATS, times = 1) {
    return this.send(this.clients[this.moves % seats], ROLL, times);
  }
}

export class RoundtaleTable extends RelayTable {
  game = "free";

  async open(seats = SEATS) {
    const room = await post(this.port, "/api/rooms", { game: this.game, title: "Bench", name: "GM" });
    const seated = [room];
    while (seated.length < seats) {
      seated.push(await post(this.port, `/api/invites/${room.invite}/seats`, { name: `Player ${seated.length}` }));
    }
    for (const { seat, token } of seated) (await this.connect(token)).seat = seat;
    this.feed = room.feed;
  }
}

export class BoardgameTable extends Table {
  async open() {
    this.match = (await post(this.port, "/games/bench/create", { numPlayers: SEATS })).matchID;
    for (let seat = 0; seat < SEATS; seat++) {
      await new Promise((resolve) => {
        const wire = new Wire(this.port, "40/bench,", (packet) => {
          const event = packet[1] === 0x32 && String.fromCharCode(packet[11]);
          if (event === "u") this.arrived();
          else if (event === "s") resolve();
          else if (packet[1] === 0x30) wire.send(`42/bench,["sync","${this.match}","${seat}",null,${SEATS}]`);
        });
        this.clients.push(wire);
      });
    }
  }

  /** It has no acknowledgements: the mover's own update serves as one. */
  act() {
    const [state, playerID] = [this.moves, String(this.moves % SEATS)];
    const heard = this.expect(SEATS);
    const move = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID } };
    this.clients[playerID].send(`42/bench,${JSON.stringify(["update", move, state, this.match, playerID])}`);
    return heard;
  }
}
