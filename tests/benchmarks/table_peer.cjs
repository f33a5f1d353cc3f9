// The live table's peer: a d100 duel on boardgame.io's own server, which stores nothing. Prints its port.
const { Server } = require("boardgame.io/server");

const game = {
  name: "duel",
  setup: () => ({ hits: [0, 0], face: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    attack({ G, playerID, random }) {
      G.face = random.Die(100);
      if (G.face > 50) G.hits[1 - playerID] += 1;
    },
  },
};

exports.game = game;
if (require.main === module) {
  Server({ games: [game], origins: [] })
    .run({ port: 0 })
    .then(({ appServer }) => console.log(JSON.stringify({ port: appServer.address().port })));
}
