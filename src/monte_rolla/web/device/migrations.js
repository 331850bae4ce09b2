// Bringing what earlier releases stored in the browser up to date. Each runs once.

import { catalogue } from "../backend/catalogue.js";
import { addChild, changeChild, childFrom } from "./children.js";
import { keepClassroom, readClassroom } from "./classroom.js";
import { LINE_UP_KEY, lineUpFrom, readLineUp } from "./line-up.js";
import { readStored, removeStored, store, textsIn } from "./local-storage.js";

const OLD_FAMILY = "monte-rolla-family";
const [GAMES_REMEMBERED, MOST_SHELLS] = [60, 1_000_000];

export function migrateStored() {
  moveCounting();
  giveChildrenIds();
  setClassPrizesAside();
  readLineUp();
}

/** In 1.0.0, counting was one setting for every child. */
function moveCounting() {
  const { counting, ...settings } = readStored("monte-rolla");
  if (counting === undefined) return;
  const family = readStored(OLD_FAMILY);
  const members = [0, 1, 2, 3].map((seat) => ({ helps: ["counting"], ...family.members?.[seat] }));
  if (counting) store(OLD_FAMILY, { ...family, members });
  store("monte-rolla", settings);
}

/** In 1.1.0, a name, help and prizes belonged to an animal, whoever sat there. `app/old_family.py` reads the same from a file. */
function giveChildrenIds() {
  const family = readStored(OLD_FAMILY);
  if (!Object.keys(family).length) return;
  const games = textsIn(family.rewarded).filter((id) => /^[\w-]{1,32}$/.test(id));
  const lineUp = lineUpFrom(family);
  lineUp.members.forEach((member, index) => {
    const { name, helps, shells, medals } = childFrom(Object(family.members?.[index]));
    if (!(name || shells || medals.length || (helps.length && member.who === "person"))) return;
    const prizes = { shells: Math.min(shells, MOST_SHELLS), medals, games: games.slice(-GAMES_REMEMBERED) };
    member.child = addChild(index, { colour: member.colour, name, ...prizes });
    changeChild(member.child, { name, helps });
    member.helps = [];
  });
  store(LINE_UP_KEY, lineUp);
  removeStored(OLD_FAMILY, ["monte-rolla-children", LINE_UP_KEY]);
}

/** In 1.1.0, a class's tablet counted prizes too. They last until the next group. */
function setClassPrizesAside() {
  const classroom = readClassroom();
  if (!classroom?.family.rewarded) return;
  const { members, rewarded } = classroom.family;
  const prizes = catalogue.colours.map((_, index) => Object(members?.[index]));
  const oldPrizes = { prizes: prizes.map(({ shells, medals }) => ({ shells, medals })), games: rewarded };
  keepClassroom({ ...classroom, family: lineUpFrom(classroom.family), oldPrizes });
}
