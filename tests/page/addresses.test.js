import assert from "node:assert/strict";
import { test } from "node:test";
import { buildAddress, readAddress } from "../../src/monte_rolla/web/backend/page-addresses.js";

const screens = Object.entries({
  home: "",
  editor: "editor",
  game: "game/{id}",
  review: "game/{id}/review",
}).map(([name, path]) => ({ name, path }));

const SERVER = { root: "/", hasPaths: true };

for (const root of [
  SERVER,
  { root: "/games/monte/", hasPaths: true },
  { root: "/monte/", hasPaths: false },
]) {
  test(`an address under ${root.root} reads back as it was built`, () => {
    for (const [screen, parts] of [
      ["home", {}],
      ["game", { id: "a-b", ticket: "t" }],
      ["review", { id: "review" }],
      ["editor", { query: { board: "~./&#", name: "Léa.", id: "b" } }],
    ]) {
      const address = new URL(buildAddress(screens, screen, parts, root), "http://localhost");
      assert.deepEqual(readAddress(screens, address, root), {
        screen,
        id: "",
        query: {},
        ticket: "",
        ...parts,
      });
    }
  });
}

test("an address has no empty value and no last dot", () => {
  assert.equal(
    buildAddress(screens, "editor", { query: { board: "o..", name: "" } }, SERVER),
    "/editor?board=o.%2E",
  );
});

test("an address that names no screen is the first screen's", () => {
  assert.equal(readAddress(screens, new URL("http://localhost/game/a/b"), SERVER).screen, "home");
});

test("a static host is only ever asked for its one page", () => {
  const site = { root: "/monte/", hasPaths: false };
  assert.equal(buildAddress(screens, "review", { id: "g" }, site), "/monte/?screen=review&game=g");
  assert.equal(buildAddress(screens, "home", {}, site), "/monte/");
  assert.equal(
    readAddress(screens, new URL("http://localhost/monte/index.html?screen=../x"), site).screen,
    "home",
  );
});
