// Real play in rooms with 5 sheets and 30 cards. Whoever the table waits for moves; otherwise the next scene opens.
import { RoundtaleTable } from "./tables.mjs";

const WORDS = "She slips through the crowd and lifts the key from his belt.";
const CARDS = 30;
const pick = (options) => options[Math.floor(Math.random() * options.length)];
const offersOf = (client) => (client.offers ? JSON.parse(client.offers.toString("utf8", 2))[1] : client.groups.flat());
const isAwaited = (client) =>
  client.offers?.includes('"urgent":true') ?? client.groups.some((group) => group.some((offer) => offer.urgent));

function filled({ type, args, fields }) {
  const command = { type, ...args };
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind === "text") command[name] = WORDS.slice(0, field.max);
    if (field.kind === "one") command[name] = pick(field.options);
    if (field.kind === "number") command[name] = field.min;
    if (field.kind === "some") command[name] = field.options.slice(0, name === "attributes" ? 2 : field.min);
  }
  return command;
}

class GameTable extends RoundtaleTable {
  async open() {
    await super.open();
    [this.gm, ...this.players] = this.clients;
    for (const player of this.players) {
      await this.send(player, { type: "chat.say", text: "Hello" });
      // There are four ready-mades, so the fifth player makes a character.
      const making =
        offersOf(player).find(({ fields }) => fields.ready_made) ??
        offersOf(player).find(({ type }) => type === "character.create");
      player.character = (await this.send(player, filled(making))).character;
    }
    this.cards = [];
    while (this.cards.length < CARDS) {
      const card = { type: "card.play", kind: pick(["plot_point", "extra", "conflict"]), title: "A card", text: WORDS };
      this.cards.push((await this.send(this.gm, card)).card);
    }
    this.script = this.scenes();
  }

  act() {
    const waited = this.clients.findLast(isAwaited);
    if (!waited) return this.send(...this.script.next().value);
    const urgent = offersOf(waited).filter((offer) => offer.urgent && !offer.cost);
    return this.send(waited, filled(pick(urgent)));
  }

  *scenes() {
    yield* this.opening();
    for (let scene = 0; ; scene++) {
      const player = this.players[scene % this.players.length];
      yield [player, { type: "chat.say", text: WORDS }];
      yield [this.gm, { type: "spotlight.pass", seat: player.seat }];
      if (scene % 5 === 0)
        yield [player, { type: "card.edit", card: pick(this.cards), title: `Card ${scene}`, text: WORDS }];
      yield* this.scene(player);
    }
  }
}

export class EdgeTable extends GameTable {
  game = "edge";

  *opening() {
    yield [this.gm, filled(offersOf(this.gm).find(({ type }) => type === "setting.adopt"))];
  }

  *scene(player) {
    yield [this.gm, { type: "challenge.open", title: "The vault", characters: this.players.map((p) => p.character) }];
    yield [player, { type: "chat.say", text: `/me ${WORDS}` }];
  }
}

export class StorypathTable extends GameTable {
  game = "storypath";

  *opening() {
    yield [this.gm, { type: "session.start" }];
  }

  *scene(player) {
    const terms = {
      skill: "Athletics",
      attribute: "dexterity",
      difficulty: 1,
      complications: [{ name: "Noise", rating: 1 }],
    };
    yield [this.gm, { type: "action.call", characters: [player.character], label: "Cross the roofs", ...terms }];
  }
}

/** Five characters against three adversaries. The table waits for every move of a fight, so a scene only starts one. */
export class FightingTable extends StorypathTable {
  *scene() {
    for (const player of this.players) {
      const hurt = offersOf(player).some(({ type }) => type === "harm.clear");
      if (hurt) yield [player, { type: "harm.clear", character: player.character, injuries: 7 }];
    }
    const characters = this.players.map(({ character }) => character);
    yield [this.gm, { type: "fight.start", characters, foes: [{ template: "guard", count: 3 }], roll: true }];
  }
}
