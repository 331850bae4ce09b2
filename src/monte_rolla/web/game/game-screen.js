// A game at its own address.

/** @import {Colour, View} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { Connection } from "./connection.js";
import { Ending } from "./ending-parade.js";
import { finishOf, firstInRematch } from "./winner-panel.js";
import { showInvitation } from "./accept-invitation.js";
import { nameOf } from "./narration.js";
import { Notices } from "./shared-game-notices.js";
import { PlayArea } from "./play-area.js";
import { helpChoices, helpsInPlay } from "../grown-ups/help-choices.js";
import { hatOf } from "../device/gifts.js";
import { keepAwake } from "../device/wake-lock.js";
import { choiceGroup } from "../ui/choices.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { downloadButton } from "../ui/file-buttons.js";
import { attempt, pressed } from "../ui/errors.js";
import { changeSitting, isBedtime, keepTime } from "../device/sitting.js";
import { pick } from "../ui/picker.js";
import { SeatedChildren } from "./seated-children.js";
import { art, icon, iconButton, picture, wordButton } from "../ui/icons.js";
import { addressOf, go, goInstead, guardBack, showAgain } from "../ui/navigation.js";
import { unlock } from "../grown-ups/screen-lock.js";
import { rulesButton } from "./rules-dialog.js";
import { deviceSettings, muteButton, padlock } from "../grown-ups/setting-controls.js";
import { announce, dropLines, say } from "../audio/voice.js";
import { note } from "../ui/screen-reader-log.js";
import { t } from "../ui/words.js";

/** @param {Visit} visit */
export async function show(visit) {
  const { id, signal, mount, mode } = visit;
  const opening = await backend.viewGame(id);
  if (await showInvitation(visit, opening)) return;
  /** Where the marbles were put right, every device goes on in the corrected game. */
  const followCorrection = async () => {
    const latest = await backend.latestGame(id);
    if (latest.id !== id && !signal.aborted) goInstead("game", { id: latest.id });
    return latest.id !== id;
  };
  if (opening.replaced && (await followCorrection())) return;
  const children = new SeatedChildren(mode);
  // No game is played until it is known whose prizes it is for.
  await children.follow(opening);
  signal.throwIfAborted();
  if (!opening.winner) changeSitting({ game: id });
  const connection = new Connection(opening, signal);
  const isInPlay = () => !connection.latest.winner && !connection.latest.watching;
  const countTime = keepTime(isInPlay, signal);
  const area = new PlayArea(connection, signal, t("game"), children);
  area.seats.faceOn = (colour) => children.childOn(colour)?.face;
  area.animals.hatOn = (colour) => hatOf(children.childOn(colour));
  const { board, animals, commentary, element } = area;
  const notices = new Notices(connection, commentary, (request, seq) => area.send(request, seq), signal);
  const undo = iconButton("undo", t("undo"), () => area.undo());
  let knownRematch = connection.latest.rematch;
  let wasReplaced = opening.replaced;
  let wasOnline = false;
  let wasInPlay = !opening.winner;
  let isCelebrating = false;
  let refreshDevices = () => {};
  /** @type {(ReturnType<typeof finishOf> & {ending: Ending}) | undefined} */
  let finish;

  /** @param {string} next */
  const goOn = (next) => {
    mode.noteGame(next);
    if (!signal.aborted) go("game", { id: next });
  };
  const rematch = pressed(async () => {
    if (isBedtime()) return go("home");
    // The server knows whether the last rematch is still being played.
    const next = connection.latest.watching
      ? (await backend.latestGame(id)).id
      : ((await backend.rematch(id, { first: firstInRematch(connection.latest) })).rematch ?? id);
    return goOn(next);
  });
  /** Only from a finish that this device has been showing. Otherwise its own button leads there. */
  const followRematch = async () => {
    if (!finish || !wasOnline || document.hidden || isBedtime()) return;
    await finish.ending.over;
    goOn(connection.latest.rematch ?? id);
  };
  const followUndo = () =>
    (undo.disabled = !connection.latest.can_undo || !connection.online || isCelebrating);
  connection.ongone = showAgain;
  connection.onchange = () => {
    const view = connection.latest;
    if (view.rematch && view.rematch !== knownRematch) followRematch();
    if (view.replaced && !wasReplaced) attempt(followCorrection);
    [knownRematch, wasReplaced, wasOnline] = [view.rematch, view.replaced, connection.online];
    // A failure is tried again at the next change.
    children.follow(view).catch(() => {});
    countTime();
    followUndo();
    notices.show();
    refreshDevices();
    area.update();
  };
  area.onrest = (view) => {
    area.element.classList.toggle("over", Boolean(view.winner));
    if (!view.winner) {
      if (finish) dropLines("rule");
      finish?.element.remove();
      finish?.triumph.remove();
      finish?.ending.end();
      [finish, wasInPlay] = [undefined, true];
    } else if (finish) {
      finish.follow(view);
      finish.ending.sinkMarbles();
    } else {
      celebrate(view, view.winner);
    }
  };

  /** @param {View} view @param {Colour} winner */
  const celebrate = async (view, winner) => {
    const panel = finishOf(view, winner, commentary, children.rewards(view), rematch, mode.wayOut());
    const replay = area.replay.bind(area);
    const ending = new Ending({ board, animals, element, signal, replay }, view, wasInPlay);
    finish = { ...panel, ending };
    area.tray.element.after(panel.element, panel.triumph);
    // It is said however long the last line goes on.
    announce("rule", ...panel.lines, ...(ending.ride ? [] : panel.prizeLines));
    if (view.photo_finish) note(t("tell.photo-finish", { name: area.narrator.name(winner) }));
    isCelebrating = true;
    followUndo();
    if (ending.ride) {
      // Prizes are named once they can be seen.
      await ending.ride;
      if (panel.element.isConnected && panel.prizeLines.length) announce("rule", ...panel.prizeLines);
    }
    await ending.over;
    isCelebrating = false;
    followUndo();
    panel.offer();
    const mayPlayAgain = panel.element.isConnected && !view.watching && !isBedtime() && !signal.aborted;
    if (mayPlayAgain) say("prompt", { key: "prompt.again" });
  };

  const share = async () => {
    closeDialogs();
    refreshDevices = await (await import("./sharing-dialog.js")).openDevices(connection);
  };
  const openSettings = () =>
    openDialog(
      t("settings"),
      h(
        "div",
        { class: "row" },
        mode.canShare && wordButton("devices", t("devices"), pressed(share)),
        mode.canShare &&
          !connection.latest.winner &&
          connection.latest.starter &&
          wordButton("scales", t("referee.correct"), addressOf("ruling", { query: { from: id } }), {
            onclick: unlock,
          }),
        wordButton(
          "chart",
          t(connection.latest.winner ? "review" : "step-through"),
          addressOf("review", { id }),
          { onclick: unlock },
        ),
        downloadButton(t("export"), () => backend.exportGame(id)),
      ),
      ...mode.settings(
        ...connection.latest.seats
          .filter(({ mine }) => mine)
          .map((seat) =>
            choiceGroup(
              t("help.for", { name: nameOf(seat) }),
              ...helpChoices(
                helpsInPlay(),
                () => children.helpsFor(seat.colour),
                (helps) => children.setHelps(seat.colour, helps),
              ),
            ),
          ),
        ...deviceSettings(),
      ),
    );
  area.notices.append(notices.element);
  mount(t("game"), area.element);
  connection.onchange();
  keepAwake(signal);
  const leave = pressed(async () => (!isInPlay() || (await askToLeave(connection.latest))) && go("home"));
  const home = iconButton("home", t("leave"), leave);
  home.classList.add("leave");
  guardBack(isInPlay, leave, signal);
  await area.open(
    home,
    undo,
    area.hints.button,
    rulesButton(() => connection.latest.rules),
    muteButton(signal),
    padlock(openSettings),
  );
}

/** Nothing is lost by leaving, so a child may answer. @param {View} view */
function askToLeave({ seats }) {
  const party = h("span", { class: "party" }, ...seats.map(({ colour }) => art(`${colour}-animal`)));
  return pick("leaving", { key: "pick.leave" }, [
    {
      label: t("leave.stay"),
      line: { key: "picked.stay" },
      picture: [party, h("span", { class: "sign badge green" }, icon("play"))],
      choose: () => false,
    },
    { label: t("leave.go"), picture: [picture("house")], choose: () => true },
  ]);
}
