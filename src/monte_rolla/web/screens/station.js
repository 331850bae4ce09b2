// Making a set-up for a class or a toy library, with its link, its QR code and its minutes.

/** @import {Level} from "../backend/types.js" */
/** @import {Visit} from "../shell/navigation.js" */
/** @import {SetUp} from "../station/set-up.js" */
import { backend } from "../backend/backend.js";
import { thumbnail } from "../board/scenes.js";
import { openPrinting } from "../editor/printing.js";
import { helpChoices } from "../setup/helps.js";
import { mountains } from "../setup/mountains.js";
import { optionChoices, realDieChoice, rulesText } from "../setup/options.js";
import { catalogue } from "../shell/catalogue.js";
import { choice, dropDown } from "../shell/choices.js";
import { fill, h } from "../shell/dom.js";
import { attempt } from "../shell/errors.js";
import { family, HELPS } from "../shell/family.js";
import { art, icon, wordButton } from "../shell/icons.js";
import { linkCard, reachWarning } from "../shell/link-card.js";
import { addressOf, replaceAddress } from "../shell/navigation.js";
import { card, innerSheet } from "../shell/sheet.js";
import { language, languages, t } from "../shell/words.js";
import { readSetUp } from "../station/running.js";
import { hasPlayers, queryOf } from "../station/set-up.js";

/** @param {Visit} visit */
export async function show({ query, signal, mount }) {
  /** @type {SetUp} */
  const setUp = readSetUp(query) ?? { ...structuredClone(family), language };
  const boards = mountains(await backend.listBoards(), setUp.board);
  const result = h("div", { class: "stack" }, t("working"));
  const minutes = minutesOf(setUp, signal);
  let version = 0;

  const follow = () =>
    attempt(async () => {
      const [own, link] = [++version, queryOf(setUp)];
      replaceAddress("station", { query: link });
      if (!hasPlayers(setUp)) return fill(result, h("p", { class: "task" }, t("station.too-few")));
      // An old code must not stay up to be scanned.
      result.classList.add("outdated");
      minutes.follow();
      const address = addressOf("home", { query: link });
      const made = await backend.link(address);
      if (own !== version) return;
      result.classList.remove("outdated");
      const actions = h(
        "div",
        { class: "row" },
        wordButton("lock", t("boards.use"), address, { class: "button primary" }),
        made.reachable && wordButton("print", t("station.print"), () => print()),
      );
      const board = new Map(boards).get(setUp.board) ?? "";
      fill(
        result,
        summary(setUp, board),
        minutes.element,
        reachWarning(made),
        linkCard(made, t(made.reachable ? "other-devices.open" : "station.card")),
        h("p", { class: "on-paper" }, made.url),
        actions,
      );
    });
  /** @param {Partial<SetUp>} change */
  const choose = (change) => Object.assign(setUp, change) && follow();
  /** @param {"board" | "language"} group @param {[string, string][]} entries @param {(value: string) => Element} [pictureOf] */
  const oneOf = (group, entries, pictureOf) =>
    entries.map(([value, name]) =>
      choice(
        { group, checked: setUp[group] === value, onchange: () => choose({ [group]: value }) },
        pictureOf?.(value),
        name,
      ),
    );
  const row = (/** @type {Element[]} */ ...choices) => h("div", { class: "row" }, ...choices);
  const form = h(
    "div",
    { class: "stack" },
    h("p", { class: "card" }, t("station.how")),
    card(t("board"), row(...oneOf("board", boards, thumbnail))),
    card(t("who-plays"), ...setUp.members.map((member) => memberRow(member, follow))),
    card(
      t("options"),
      row(
        realDieChoice(setUp.realDie, (realDie) => choose({ realDie })),
        ...optionChoices(setUp.rules, (rules) => choose({ rules })),
      ),
    ),
    card(t("language"), row(...oneOf("language", Object.entries(languages)))),
  );
  const link = card(t("station.card"), result);
  link.classList.add("printed");
  const page = innerSheet(t("station"), h("div", { class: "columns station" }, form, link));
  const printLending = () => openPrinting(setUp.board, "", "lending", setUp.rules);
  page.querySelector("header")?.append(wordButton("print", t("print.sheet.lending"), printLending));
  mount(t("station"), page);
  await follow();
}

/** @param {SetUp["members"][0]} member @param {() => unknown} onchange */
function memberRow(member, onchange) {
  const animal = t(`animal.${member.colour}`);
  const helps = helpChoices(member, HELPS, onchange);
  const showHelps = () => helps.forEach((help) => (help.hidden = member.who !== "person"));
  /** @type {[string, string][]} */
  const robots = catalogue.levels.map((level) => [level, t(`level.${level}`)]);
  const who = dropDown(
    t("door.who", { name: animal }),
    [["person", t("seat.person")], ["nobody", t("seat.nobody")], ...robots],
    member.who === "computer" ? member.level : member.who,
    (value) => {
      const isRobot = value !== "person" && value !== "nobody";
      Object.assign(
        member,
        isRobot ? { who: "computer", level: /** @type {Level} */ (value) } : { who: value },
      );
      showHelps();
      onchange();
    },
  );
  showHelps();
  const props = { class: "row child", role: "group", "aria-label": animal, "data-colour": member.colour };
  return h("div", props, art(`${member.colour}-animal`), who, ...helps);
}

/** @param {SetUp} setUp @param {string} board The mountain's name. */
function summary({ members, rules, realDie, language: code }, board) {
  const seats = members.flatMap(({ colour, who, level, helps }) => {
    const words =
      who === "person" ? ["seat.person", ...helps.map((help) => `help.${help}`)] : [`level.${level}`];
    return who === "nobody"
      ? []
      : [h("li", {}, art(`${colour}-animal`), words.map((key) => t(key)).join(" · "))];
  });
  const ways = [...(realDie ? ["real-die"] : []), ...rules.map((rule) => `option.${rule}`)].map((key) =>
    t(key),
  );
  return h(
    "ul",
    { class: "plain summary" },
    h("li", {}, icon("mountain"), [board, ...ways, languages[code]].join(" · ")),
    ...seats,
  );
}

/** How long a game takes, from the check of its board under its rules. @param {SetUp} setUp @param {AbortSignal} signal */
function minutesOf(setUp, signal) {
  const element = h("p", { class: "minutes", role: "status" });
  let [asked, asking] = ["", new AbortController()];
  /** @type {ReturnType<typeof backend.checkBoard>} */
  let checking;
  signal.addEventListener("abort", () => asking.abort());
  const follow = () =>
    attempt(async () => {
      const key = `${setUp.board} ${setUp.rules}`;
      if (key !== asked) {
        asking.abort();
        [asked, asking] = [key, new AbortController()];
        checking = backend.checkBoard(setUp.board, rulesText(setUp.rules), asking.signal);
        fill(element, icon("clock"), t("working"));
      }
      const { trials } = await checking.catch((error) => {
        if (asked === key && !asking.signal.aborted) asked = "";
        throw error;
      });
      if (asked !== key) return;
      const count = setUp.members.filter(({ who }) => who !== "nobody").length;
      const { usual_minutes: usual, long_minutes: long } =
        trials.find(({ players }) => players === count) ?? {};
      fill(
        element,
        icon("clock"),
        usual && long ? t("station.minutes", { minutes: usual, long }) : t("check.endless"),
      );
    });
  return { element, follow };
}
