// Making a preset for a class or a toy library, with its link, its QR code and its minutes.

/** @import {Level} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
/** @import {Visit} from "../ui/navigation.js" */
/** @import {Preset} from "./preset.js" */
import { backend } from "../backend/backend.js";
import { quickThumbnail } from "../board/thumbnails.js";
import { openPrinting } from "../editor/print-dialog.js";
import { helpChoices } from "../grown-ups/help-choices.js";
import { mountains } from "../board/board-list.js";
import { optionChoices, realDieChoice, rulesText } from "../grown-ups/option-choices.js";
import { catalogue } from "../backend/catalogue.js";
import { chapterEntries } from "../puzzles/cards-dialog.js";
import { choice, dropDown } from "../ui/choices.js";
import { fill, h } from "../ui/dom.js";
import { attempt } from "../ui/errors.js";
import { isHuman, lineUp, playerOn } from "../device/line-up.js";
import { art, icon, picture, wordButton } from "../ui/icons.js";
import { linkCard, reachWarning } from "../ui/link-card.js";
import { addressOf, replaceAddress } from "../ui/navigation.js";
import { card, innerPage } from "../ui/grown-up-page.js";
import { language, languages, t } from "../ui/words.js";
import { readPreset } from "./class-mode.js";
import { hasPlayers, queryOf } from "./preset.js";
import { hintsChoice, sittingChoices, speedChoices } from "../grown-ups/setting-controls.js";

/** @param {Visit} visit */
export async function show({ query, signal, mount }) {
  /** @type {Preset} */
  const preset = readPreset(query) ?? {
    ...lineUp,
    members: lineUp.members.map(forClass),
    settings: {},
    language,
  };
  const settings = (preset.settings = {
    sitting: 0,
    muted: false,
    speed: "normal",
    hints: true,
    ...preset.settings,
  });
  const boards = mountains((await backend.listBoards()).boards, preset.board);
  const result = h("div", { class: "stack" }, t("working"));
  const minutes = minutesOf(preset, signal);
  let version = 0;

  const follow = () =>
    attempt(async () => {
      const [own, link] = [++version, queryOf(preset)];
      replaceAddress("station", { query: link });
      if (!hasPlayers(preset)) return fill(result, h("p", { class: "task" }, t("classroom.too-few")));
      // An old code must not stay up to be scanned.
      result.classList.add("outdated");
      minutes.follow();
      const address = addressOf("home", { query: link });
      const made = await backend.makeLink({ path: address });
      if (own !== version) return;
      result.classList.remove("outdated");
      const actions = h(
        "div",
        { class: "row" },
        wordButton("lock", t("boards.use"), address, { class: "button primary" }),
        made.reachable && wordButton("print", t("classroom.print"), () => print()),
      );
      const board = new Map(boards).get(preset.board) ?? "";
      fill(
        result,
        summary(preset, board),
        minutes.element,
        reachWarning(made),
        linkCard(made, t(made.reachable ? "other-devices.open" : "classroom.card")),
        h("p", { class: "on-paper" }, made.url),
        actions,
      );
    });
  /** @param {Partial<Preset>} change */
  const choose = (change) => Object.assign(preset, change) && follow();
  /** @param {Preset["settings"]} change */
  const set = (change) => Object.assign(settings, change) && follow();
  /** @param {"board" | "language"} group @param {[string, string][]} entries @param {(value: string) => Element} [pictureOf] */
  const oneOf = (group, entries, pictureOf) =>
    entries.map(([value, name]) =>
      choice(
        { group, checked: preset[group] === value, onchange: () => choose({ [group]: value }) },
        pictureOf?.(value),
        name,
      ),
    );
  const row = (/** @type {Element[]} */ ...choices) => h("div", { class: "row" }, ...choices);
  const form = h(
    "div",
    { class: "stack" },
    h("p", { class: "card" }, t("classroom.how")),
    card(
      t("classroom.opens"),
      dropDown(
        t("classroom.opens"),
        [["0", t("classroom.opens.game")], ...chapterEntries()],
        String(preset.chapter ?? 0),
        (chapter) => choose({ chapter: Number(chapter) }),
      ),
    ),
    card(t("board"), row(...oneOf("board", boards, quickThumbnail))),
    card(t("who-plays"), ...preset.members.map((member) => memberRow(member, follow))),
    card(
      t("options"),
      row(
        realDieChoice(preset.realDie, (realDie) => choose({ realDie })),
        ...optionChoices(preset.rules, (rules) => choose({ rules })),
      ),
    ),
    card(t("sitting"), ...sittingChoices(settings.sitting, (sitting) => set({ sitting }))),
    card(
      t("classroom.tablets"),
      row(
        choice(
          { checked: !settings.muted, onchange: (isOn) => set({ muted: !isOn }) },
          icon("sound"),
          t("sound"),
        ),
        hintsChoice(settings.hints, set),
      ),
      speedChoices(settings.speed, set),
    ),
    card(t("language"), row(...oneOf("language", Object.entries(languages)))),
  );
  const link = card(t("classroom.card"), result);
  link.classList.add("printed");
  const page = innerPage(t("classroom"), h("div", { class: "columns classroom" }, form, link));
  for (const sheet of /** @type {const} */ (["teacher", "lending"])) {
    const open = () => openPrinting(preset.board, "", sheet, preset.rules);
    page.querySelector("header")?.append(wordButton("print", t(`print.sheet.${sheet}`), open));
  }
  mount(t("classroom"), page);
  await follow();
}

/** A link holds nothing of a child but her help. @param {Member} member @returns {Preset["members"][0]} */
function forClass(member) {
  return { ...member, who: isHuman(member) ? "person" : member.who, helps: playerOn(member).helps };
}

/** @param {Preset["members"][0]} member @param {() => unknown} onchange */
function memberRow(member, onchange) {
  const animal = t(`animal.${member.colour}`);
  const helps = helpChoices(
    catalogue.helps,
    () => member.helps,
    (chosen) => {
      member.helps = chosen;
      onchange();
    },
  );
  const showHelps = () => helps.forEach((help) => (help.hidden = member.who !== "person"));
  /** @type {[string, string][]} */
  const robots = catalogue.levels.map((level) => [level, t(`level.${level}`)]);
  const who = dropDown(
    t("home.who", { name: animal }),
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
  return h("div", props, art(`${member.colour}-animal`), who, h("div", { class: "helps" }, ...helps));
}

/** @param {Preset} preset @param {string} board The mountain's name. */
function summary({ members, rules, realDie, settings, chapter, language: code }, board) {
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
    !!chapter && h("li", {}, picture("pearl"), chapterEntries()[chapter - 1][1]),
    h("li", {}, icon("mountain"), [board, ...ways, languages[code]].join(" · ")),
    ...seats,
    h(
      "li",
      {},
      icon(settings.muted ? "muted" : "sound"),
      [
        `${t("speed")}: ${t(`speed.${settings.speed}`)}`,
        settings.hints && t("hints"),
        settings.sitting && `${t("sitting")}: ${t("sitting.minutes", { minutes: settings.sitting })}`,
      ]
        .filter(Boolean)
        .join(" · "),
    ),
  );
}

/** How long a game takes, from the check of its board under its rules, and with time for counting aloud. @param {Preset} preset @param {AbortSignal} signal */
function minutesOf(preset, signal) {
  const element = h("p", { class: "minutes", role: "status" });
  let [asked, asking] = ["", new AbortController()];
  /** @type {ReturnType<typeof backend.checkBoard>} */
  let checking;
  signal.addEventListener("abort", () => asking.abort());
  const follow = () =>
    attempt(async () => {
      const key = `${preset.board} ${preset.rules}`;
      if (key !== asked) {
        asking.abort();
        [asked, asking] = [key, new AbortController()];
        checking = backend.checkBoard(
          { board: preset.board, rules: rulesText(preset.rules) },
          { signal: asking.signal },
        );
        fill(element, icon("clock"), t("working"));
      }
      const { trials } = await checking.catch((error) => {
        if (asked === key && !asking.signal.aborted) asked = "";
        throw error;
      });
      if (asked !== key) return;
      const count = preset.members.filter(({ who }) => who !== "nobody").length;
      const counting = preset.members.filter(
        ({ who, helps }) => who === "person" && helps.includes("counting"),
      );
      const seconds = catalogue.seconds_a_turn + (catalogue.seconds_counting * counting.length) / count;
      const trial = trials.find(({ players }) => players === count);
      const [usual, long] = [trial?.usual_turns, trial?.long_turns].map(
        (turns) => turns && Math.max(1, Math.round((turns * seconds) / 60)),
      );
      fill(
        element,
        icon("clock"),
        usual && long ? t("classroom.minutes", { minutes: usual, long }) : t("check.endless"),
      );
    });
  return { element, follow };
}
