// What a child chooses by picture: who plays an animal, her face, the mountain, and who swam last.

/** @import {Line} from "../audio/lines.js" */
/** @import {ChildView, Colour, SavedBoard} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
/** @import {Offer} from "../ui/picker.js" */
import { hasLine } from "../audio/lines.js";
import { catalogue } from "../backend/catalogue.js";
import { mountains } from "../board/board-list.js";
import { thumbnail } from "../board/thumbnails.js";
import { changeChild, children } from "../device/children.js";
import { decorFor } from "../device/gifts.js";
import {
  changeMembers,
  freeFaces,
  keepChildOn,
  lineUp,
  memberOf,
  memberWith,
  playerOn,
  remember,
} from "../device/line-up.js";
import { Animal } from "../game/animal.js";
import { h } from "../ui/dom.js";
import { face } from "../ui/faces.js";
import { art, icon, picture } from "../ui/icons.js";
import { go } from "../ui/navigation.js";
import { pick } from "../ui/picker.js";
import { t } from "../ui/words.js";
import { childName, nameOn, portraitOf } from "./player-looks.js";
import { players, setSwimmer, swimmer, swimmers } from "./turn-order.js";
import { suggestedRobot } from "../device/stages.js";

/** @typedef {Offer<"face" | void>} WhoOffer Its choice may lead on to the faces. */

/** @param {Colour} colour */
export async function pickWho(colour) {
  const member = memberOf(colour);
  const seated = lineUp.members.filter(({ who }) => who === "person");
  const newcomers = seated.filter((each) => !playerOn(each).id);
  /** @param {Member["who"]} who @returns {WhoOffer} */
  const plain = (who) => ({
    label: t(`seat.${who}`),
    line: { key: `picked.${who}`, colour },
    picture: who === "nobody" ? [new Animal(colour, "sleep").element, picture(who, "badge")] : [picture(who)],
    isChosen: member.who === who,
    choose: () => seat(colour, { who }),
  });
  /** @type {WhoOffer} */
  const newChild = {
    label: t("seat.new-child"),
    picture: [face(0, "unknown"), h("span", { class: "sign badge" }, icon("plus"))],
    choose() {
      seat(colour, { who: "person", face: freeFaces()[0] });
      return "face";
    },
  };
  const own = [
    ...children.map((child) => childOffer(colour, child, memberWith(child.id))),
    ...newcomers.map((each) => childOffer(colour, playerOn(each), each)),
    ...(children.length + newcomers.length < catalogue.limits.children ? [newChild] : []),
  ];
  const robots = catalogue.levels.map((level, rank) => ({
    label: t(`level.${level}`),
    line: { key: `robot.${level}.hello` },
    picture: [
      picture(`robot-${level}`),
      seated.some((each) => playerOn(each).medals.includes(level)) && picture(`medal-${level}`, "badge"),
      level === suggestedRobot() && picture("hand", "hand"),
    ],
    isChosen: member.who === "computer" && member.level === level,
    choose: () => seat(colour, { who: "computer", level }),
    note: strength(rank),
  }));
  const question = { key: "pick.who", colour };
  const others = [plain("guest"), plain("grown-up"), plain("nobody")];
  if ((await pick("players", question, [...own, ...others], robots)) !== "face") return;
  const { id, face: now } = playerOn(memberOf(colour));
  await pickFace(now, (chosen) =>
    id ? changeChild(id, { face: chosen }) : changeMembers({ [colour]: { face: chosen } }),
  );
}

/** The first two robots are about as weak as each other. @param {number} rank */
function strength(rank) {
  return h(
    "span",
    { class: "strength" },
    ...Array.from({ length: Math.max(1, rank) }, () => picture("star")),
  );
}

/** From another animal she swaps places with whoever sits here. A tap on herself changes her face. @param {Colour} colour @param {ChildView} child @param {Member} [from] @returns {WhoOffer} */
function childOffer(colour, child, from) {
  const isChosen = from?.colour === colour;
  const badge = isChosen
    ? h("span", { class: "sign badge" }, icon("swap"))
    : from && art(`${from.colour}-animal`, "badge");
  return {
    label: from ? nameOn(from) : childName(child),
    isWordless: !child.name,
    line: isChosen ? undefined : { key: "picked.child", colour, name: child.name },
    picture: [face(child.face), badge],
    isChosen,
    choose() {
      if (isChosen) return "face";
      if (from) return changeMembers({ [colour]: from, [from.colour]: memberOf(colour) });
      return seat(colour, { who: "person", child: child.id, face: child.face });
    },
  };
}

/** @param {Colour} colour @param {Partial<Member>} change */
function seat(colour, change) {
  // A game needs two, so a robot takes the next free seat.
  const isLonely = change.who === "nobody" && players().filter((each) => each.colour !== colour).length < 2;
  const spare = isLonely && lineUp.members.find((each) => each.colour !== colour && each.who === "nobody");
  changeMembers({
    [colour]: { child: "", helps: [], ...change },
    ...(spare && { [spare.colour]: { who: "computer" } }),
  });
}

/** @param {number} now @param {(face: number) => unknown} choose */
export function pickFace(now, choose) {
  const offers = freeFaces(now).map((number) => ({
    label: t("child.face", { number: number + 1 }),
    isWordless: true,
    picture: [face(number)],
    isChosen: number === now,
    choose: () => choose(number),
  }));
  return pick("portraits", { key: "pick.face" }, offers);
}

/** Gives her id, or null for somebody else. @param {Line | string} question @param {ChildView[]} among */
export function pickChild(question, among, mayBeOther = false) {
  /** @type {Offer<string | null>[]} */
  const offers = among.map((child) => ({
    label: childName(child),
    picture: [face(child.face)],
    choose: () => child.id,
  }));
  for (const who of mayBeOther ? ["guest", "grown-up"] : [])
    offers.push({ label: t(`seat.${who}`), picture: [picture(who)], choose: () => null });
  return pick("players", question, offers);
}

export function pickSwimmer() {
  const offers = swimmers().map((member) => ({
    label: nameOn(member),
    line: { key: "picked.swimmer", colour: member.colour, name: nameOn(member) },
    picture: [portraitOf(member), picture("swim-ring", "ring"), art(`${member.colour}-animal`, "badge")],
    isChosen: swimmer()?.colour === member.colour,
    choose: () => setSwimmer(member.colour),
  }));
  return pick("swimmers", { key: "pick.swimmer" }, offers);
}

/** @param {SavedBoard[]} own */
export async function pickMountain(own) {
  const seated = lineUp.members.filter(({ who }) => who === "person");
  const isSeatedChilds = (/** @type {string} */ line) =>
    seated.some((each) => playerOn(each).mountain === line);
  /** @type {Offer<{child?: string} | void>[]} */
  const offers = mountains(own.filter(({ line }) => !isSeatedChilds(line))).map(([board, label]) => {
    const minutes = catalogue.minutes[board]?.[players().length];
    return {
      label,
      line: { key: hasLine(`picked.${board}`) ? `picked.${board}` : "picked.own" },
      picture: [thumbnail(board)],
      isChosen: lineUp.board === board,
      choose: () => remember({ board, builder: "" }),
      note: minutes !== undefined && h("small", {}, icon("clock"), t("home.minutes", { minutes })),
    };
  });
  offers.splice(catalogue.boards.length, 0, ...(seated.length ? seated : [undefined]).map(buildingOffer));
  const query = await pick("mountains", { key: "pick.mountain" }, offers);
  if (query) go("build", { query });
}

/** @param {Member | undefined} member A child's; or with no child on any animal, a guest's. @returns {Offer<{child?: string}>} */
function buildingOffer(member) {
  const child = member && playerOn(member);
  return {
    label: child?.name ? t("build.name", { name: child.name }) : t("build"),
    testId: "build",
    line: { key: "picked.own" },
    picture: [
      thumbnail(child?.mountain ?? catalogue.first_mountain, { decor: child ? decorFor(child) : {} }),
      picture("hammer", "hammer"),
      child ? face(child.face, "badge") : picture("guest", "badge"),
    ],
    isChosen: lineUp.board === child?.mountain,
    choose: () => ({ child: member && keepChildOn(member.colour) }),
  };
}
