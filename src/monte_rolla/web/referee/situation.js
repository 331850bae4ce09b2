// What the referee is asked about, and how an address holds it. It is pure. Whether it can stand is for Python to say.

/** @import {Catalogue, Colour} from "../backend/types.js" */

/**
 * @typedef {{colour: Colour, marbles: number[]}} Player
 * @typedef {object} Situation
 * @property {string} board
 * @property {string[]} rules
 * @property {Player[]} players In the order of play.
 * @property {Colour} turn
 * @property {number[]} dice
 */

/** Like `players=red-0-14.blue-3-69&turn=blue&dice=62`. @param {Situation} situation */
export function queryOf({ board, rules, players, turn, dice }) {
  const placed = players.map(({ colour, marbles }) => [colour, ...marbles].join("-"));
  return { board, rules: rules.join(".") || "none", players: placed.join("."), turn, dice: dice.join("") };
}

/**
 * @param {Record<string, string | undefined>} query @param {Situation} usual What stands in for a missing part.
 * @param {Pick<Catalogue, "colours" | "options">} catalogue @returns {Situation}
 */
export function situationIn(query, usual, { colours, options }) {
  const placed = (query.players ?? "").split(".").flatMap((part) => {
    const [word, ...spaces] = part.split("-");
    const colour = colours.find((each) => each === word);
    return colour ? [{ colour, marbles: [0, 1].map((which) => Number(spaces[which]) || 0) }] : [];
  });
  const players = placed.length ? placed : usual.players;
  const named = query.rules?.split(".") ?? usual.rules;
  return {
    board: query.board ?? usual.board,
    rules: options.map(({ name }) => name).filter((name) => named.includes(name)),
    players,
    turn: (players.find(({ colour }) => colour === (query.turn ?? usual.turn)) ?? players[0]).colour,
    dice: query.players ? [...(query.dice ?? "")].map(Number) : usual.dice,
  };
}

/** @param {Situation} situation */
export function moverFirst({ players, turn }) {
  const index = players.findIndex(({ colour }) => colour === turn);
  return [...players.slice(index), ...players.slice(0, index)];
}

/** @param {Situation} situation @param {Colour} colour @param {number} which @param {number} space */
export function withMarble({ players }, colour, which, space) {
  const moved = (/** @type {number[]} */ marbles) =>
    marbles.map((old, index) => (index === which ? space : old));
  return {
    players: players.map((each) =>
      each.colour === colour ? { colour, marbles: moved(each.marbles) } : each,
    ),
  };
}

/** A newcomer starts in the pond. @param {Situation} situation @param {Colour} colour @param {boolean} plays @returns {Partial<Situation>} */
export function withPlayer(situation, colour, plays) {
  const players = situation.players.filter((each) => each.colour !== colour);
  if (!plays && players.length < 2) return {};
  if (plays) return { players: [...players, { colour, marbles: [0, 0] }] };
  return colour === situation.turn
    ? { players, turn: moverFirst(situation)[1].colour, dice: [] }
    : { players };
}

/** @param {Situation} situation @param {Colour} colour */
export function oneEarlier({ players }, colour) {
  const [order, index] = [[...players], players.findIndex((each) => each.colour === colour)];
  order.splice(Math.max(0, index - 1), 0, ...order.splice(index, 1));
  return { players: order };
}
