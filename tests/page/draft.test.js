import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../src/monte_rolla/web/editor/draft.js";

const newDraft = () => new Draft("../.o/o./..", { ".": "meadow", o: "stone" });

test("spaces are numbered along the path, past the lake", () => {
  assert.deepEqual(
    newDraft().spaces.map((space) => space.number),
    [1, 2, 3, 4, 6, 7, 8, 9],
  );
});

test("a proposal changes nothing until it is accepted, and can then be undone", () => {
  const draft = newDraft();
  const proposal = draft.propose(0, 1, 1, "stone");
  assert.deepEqual([proposal.line, draft.line, draft.canUndo], [".o/.o/o./..", "../.o/o./..", false]);
  proposal.accept();
  assert.equal(draft.line, proposal.line);
  draft.undo();
  assert.equal(draft.line, "../.o/o./..");
});

test("a space stays itself while it changes and its neighbours come and go", () => {
  const draft = newDraft();
  const { id } = draft.spaces[3];
  for (const edit of [
    [1, 1, 1, "meadow"],
    [1, 0, 0, "stone"],
    [0, 0, 1],
  ])
    draft.propose(...edit).accept();
  assert.deepEqual(draft.spaces[3], { id, slope: 1, index: 2, kind: "meadow", number: 4 });
});

test("another mountain has another origin, until it is undone", () => {
  const draft = newDraft();
  const { origin } = draft;
  draft.replace("o/o/o/o");
  assert.equal(draft.origin, origin);
  draft.replace("././././", true);
  assert.notEqual(draft.origin, origin);
  draft.undo();
  assert.equal(draft.origin, origin);
});
