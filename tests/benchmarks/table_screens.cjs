// Holds every screen of both tables, moves on each in turn, and prints the times in milliseconds.
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { randomBytes } = require("node:crypto");
const { gunzipSync } = require("node:zlib");
const WebSocket = require("ws");
const { game } = require("./table_peer.cjs");

const { peer, ours, seats, rounds, pause, witnessed } = JSON.parse(process.argv[2]);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** From `start()` until every screen has called `arrive`. */
class Race {
  run(count, start) {
    return new Promise((resolve) => {
      const began = performance.now();
      this.arrive = () => --count || resolve(performance.now() - began);
      start();
    });
  }
}

async function peerTable() {
  const race = new Race();
  const matchID = String(Math.random());
  const clients = seats.map((_, index) => {
    const multiplayer = SocketIO({ server: peer, socketOpts: { forceNew: true, transports: ["websocket"] } });
    return Client({ game, multiplayer, matchID, playerID: index < 2 ? String(index) : undefined, debug: false });
  });
  for (const client of clients) {
    let last;
    client.subscribe((state) => state && state._stateID !== last && ((last = state._stateID), race.arrive()));
    await race.run(1, () => client.start());
  }
  return () => race.run(clients.length, () => clients[clients[0].getState().ctx.currentPlayer].moves.attack());
}

async function ourTable() {
  const race = new Race();
  const screens = [];
  for (const { token, language } of seats) {
    const screen = { socket: new WebSocket(ours), slots: {} };
    screen.socket.on("message", (data) => {
      const message = JSON.parse(data[0] === 0x1f ? gunzipSync(data) : data);
      const reply = (fields) => screen.socket.send(JSON.stringify(fields));
      if (message.is_roll_call) return reply({ type: "here" });
      if (message.announcement) {
        const { entry, key } = message.announcement;
        return reply({ type: "answer", entry, key, device: "benchmark", bits: randomBytes(16).toString("hex") });
      }
      const lines = (screen === screens[0] && message.lines) || [];
      if (lines.some(({ body }) => body.includes('"key":[') && body.includes('"witness":') !== witnessed)) {
        throw new Error("A roll was not witnessed as it was meant to be.");
      }
      Object.assign(screen.slots, message.slots);
      screen.heardAt = performance.now();
      if (message.slots?.moves) screen.movesAt = screen.heardAt;
      if (message.slots?.party || message.slots?.enemies) screen.boardAt = screen.heardAt;
      if (message.answer?.is_done === false) throw new Error(message.answer.html);
      if (message.seen) [screen.seen] = message.seen;
      if (message.seen) race.arrive();
    });
    const greeting = JSON.stringify({ token, language, can_witness: witnessed });
    await race.run(1, () => screen.socket.on("open", () => screen.socket.send(greeting)));
    screens.push(screen);
  }
  return { screens, race };
}

/** The first seat with such a button presses it. */
function button(screens, pattern) {
  for (const screen of screens) {
    const line = screen.slots.moves.match(pattern)?.[1];
    if (line) return [screen, line];
  }
}

async function main() {
  const peerMove = await peerTable();
  const { screens, race } = await ourTable();
  const gm = screens[0];
  const times = {};
  const note = (name, ms) => (times[name] ??= []).push(ms);

  async function move(name, screen, line) {
    const began = performance.now();
    const order = JSON.stringify({ type: "do", line, after: screen.seen, id: String(Math.random()) });
    const took = await race.run(screens.length, () => screen.socket.send(order));
    do await sleep(pause);
    while (screens.some((each) => performance.now() - each.heardAt < pause / 3));
    if (name) note(name, took);
    return began;
  }

  const inDuel = /data-line="(duel attack Knight[01] [^"]*)"/;
  const inFight = /data-line="(encounter attack [^"]*)"/;
  for (let round = 0; round < rounds; round++) {
    note("peer", await peerMove());
    await sleep(pause);

    if (!button(screens, inDuel)) await move(null, gm, "duel start Knight0 Knight1 --hits 20 --force benchmark");
    const began = await move("duel", ...button(screens, inDuel));
    const next = button(screens, inDuel);
    if (next) note("buttons", next[0].movesAt - began);
    note("settled", Math.max(...screens.map((screen) => screen.heardAt)) - began);

    while (!button(screens, inFight)) await move(null, gm, "encounter enemies");
    const struck = await move("fight", ...button(screens, inFight));
    note("board", Math.max(...screens.map((screen) => screen.boardAt)) - struck);
    await move("roll", screens[1], "roll 2d6+3");
    await move("gm", gm, "roll 2d6+3");
  }
  console.log(JSON.stringify(times));
  process.exit();
}

main();
