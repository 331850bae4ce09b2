// What the referee, the walk and a class's tablet keep in an address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Walk } from "../../src/monte_rolla/web/editor/walk.js";
import * as situations from "../../src/monte_rolla/web/referee/situation.js";
import { hasPlayers, membersFor, queryOf, presetIn } from "../../src/monte_rolla/web/classroom/preset.js";

const known = {
  ideas: ["which", "ride"],
  colours: ["red", "blue", "green", "yellow"],
  levels: ["random", "best"],
  options: [{ name: "one-way" }, { name: "another" }],
  helps: ["counting", "roll-on"],
  languages: ["en", "fr"],
  sittings: [10, 15],
};
const link = "class=short&rules=one-way.another&die=real&red=child.counting.roll-on&green=best&language=fr";
const read = (text) => presetIn(Object.fromEntries(new URLSearchParams(text)), known);

test("a preset comes back from its link, whatever a chat adds to it", () => {
  const preset = read(`${link}&fbclid=1`);
  assert.deepEqual(
    preset.members.map(({ who, helps }) => [who, helps.length]),
    [
      ["person", 2],
      ["nobody", 0],
      ["computer", 0],
      ["nobody", 0],
    ],
  );
  assert.equal(String(new URLSearchParams(queryOf(preset))), link);
  assert.deepEqual(
    [link, "class=short&red=child&language=en", "class=short&red=best&blue=best&language=en"]
      .map(read)
      .map(hasPlayers),
    [true, false, false],
  );
});

test("a link carries the tablets' settings, and refuses any that it does not know", () => {
  const full = link.replace("&language", "&minutes=15&sound=off&speed=slow&hints=off&language");
  assert.deepEqual(read(full).settings, { sitting: 15, muted: true, speed: "slow", hints: false });
  assert.equal(String(new URLSearchParams(queryOf(read(full)))), full);
  for (const word of ["=15", "sound=off", "slow", "hints=off"])
    assert.equal(read(full.replace(word, `${word}1`)), undefined);
});

test("a group takes the children's animals, then free ones, then the robots'", () => {
  const seats = (text, size) =>
    membersFor(read(text), size)
      .map(({ who, helps }) => who[0] + helps.length)
      .join(" ");
  assert.deepEqual(
    [1, 2, 3, 4].map((size) => seats(link, size)),
    ["p2 n0 c0 n0", "p2 p2 c0 n0", "p2 p2 c0 p2", "p2 p2 p2 p2"],
  );
  assert.equal(seats("class=short&red=child&blue=child&green=child&language=en", 1), "p0 c0 n0 n0");
});

test("a link that is cut short or mistyped gives no preset", () => {
  for (let length = 0; length < link.length; length++) assert.equal(read(link.slice(0, length)), undefined);
  for (const word of ["another", "real", "child", "roll-on", "best"])
    assert.equal(read(link.replace(word, `${word}x`)), undefined);
});

const players = ["red", "blue", "green"].map((colour, seat) => ({ colour, marbles: [9 - seat, seat] }));
const situation = { board: "short", rules: ["another"], players, turn: "blue", dice: [6, 2] };

test("a situation comes back from its address", () => {
  const usual = {
    board: "standard",
    rules: ["one-way"],
    players: players.slice(1),
    turn: "green",
    dice: [1],
  };
  for (const each of [situation, { ...situation, rules: [], dice: [] }])
    assert.deepEqual(situations.situationIn(situations.queryOf(each), usual, known), each);
  assert.deepEqual(situations.situationIn({}, usual, known), usual);
});

test("the order of play outlives a change of players", () => {
  const order = (change) =>
    situations
      .moverFirst({ ...situation, ...change })
      .map(({ colour }) => colour)
      .join();
  assert.equal(order({}), "blue,green,red");
  assert.equal(order(situations.withPlayer(situation, "blue", false)), "green,red");
  assert.equal(order(situations.withPlayer(situation, "yellow", true)), "blue,green,yellow,red");
  assert.equal(order(situations.oneEarlier(situation, "green")), "blue,red,green");
});

test("a walk keeps to a slope's limits, and takes an address as far as it can", () => {
  const catalogue = {
    symbols: [
      [".", "meadow"],
      ["~", "wave"],
    ],
    limits: { shortest_slope: 2, longest_slope: 3, most_waves: 1 },
  };
  const walked = (line) => new Walk(catalogue, line);
  assert.deepEqual(
    [".~/.", "..x.", "./..", "../../../../.."].map((line) => walked(line).line),
    [".~/.", "..", ".", "../../../.."],
  );
  const limits = [
    [".", "/"],
    ["...", "."],
    ["~", "~"],
    ["~./", "~"],
  ].map(([line, step]) => walked(line).limitOn(step));
  assert.deepEqual(limits, ["shortest_slope", "longest_slope", "most_waves", undefined]);
});
