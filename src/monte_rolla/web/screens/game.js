// A game at its own address.

/** @import {Visit} from "../types.js" */
import { finishCard } from "../game/finish.js";
import { showInvitation } from "../game/invitation.js";
import { ServerLink } from "../game/link.js";
import { Notices } from "../game/notices.js";
import { Table } from "../game/table.js";
import { api } from "../shell/api.js";
import { closeDialogs } from "../shell/dialog.js";
import { iconButton, wordButton } from "../shell/icons.js";
import { go, showAgain } from "../shell/navigation.js";
import { sleep } from "../shell/pace.js";
import { rulesButton } from "../shell/rule-page.js";
import { muteButton, settingsButton } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { oneAtATime } from "../shell/taps.js";
import { announce } from "../shell/voice.js";
import { t } from "../shell/words.js";

/** Everyone has this long with the winner before following another device into a rematch. */
const CHEER_MS = 5000;

/** @param {Visit} visit */
export async function show(visit) {
  const { id, signal, mount } = visit;
  const opening = await api(`/games/${id}`);
  if (await showInvitation(visit, opening)) return;
  const link = new ServerLink(opening, signal);
  const table = new Table(link, signal, t("game"));
  const notices = new Notices(table, link);
  const undo = iconButton("undo", t("undo"), () => table.undo());
  let knownRematch = link.latest.rematch;
  let wasOnline = false;
  let cheersUntil = Infinity;
  let refreshDevices = () => {};
  /** @type {HTMLElement | undefined} */
  let finish;

  const rematch = oneAtATime(async () => {
    // The server knows whether the last rematch is still being played.
    const view = link.latest.watching ? link.latest : await api(`${link.path}/rematch`, { method: "POST" });
    if (!signal.aborted) go(`/game/${view.rematch}`);
  });
  /** Only from a finish that this device has been showing. Otherwise its own button leads there. */
  const followRematch = async () => {
    if (!finish || !wasOnline || document.hidden) return;
    await sleep(cheersUntil - performance.now());
    if (!signal.aborted) go(`/game/${link.latest.rematch}`);
  };
  link.ongone = showAgain;
  link.onchange = () => {
    const view = link.latest;
    if (view.rematch && view.rematch !== knownRematch) followRematch();
    [knownRematch, wasOnline] = [view.rematch, link.online];
    undo.disabled = !view.can_undo || !link.online;
    notices.show();
    refreshDevices();
    table.update();
  };
  table.onrest = (view) => {
    table.element.classList.toggle("over", Boolean(view.winner));
    if (!view.winner) {
      finish?.remove();
      finish = undefined;
    } else if (!finish) {
      const card = finishCard(view, view.winner, table.teller, rematch);
      finish = card.element;
      cheersUntil = performance.now() + CHEER_MS;
      table.tray.element.after(finish);
      finish.querySelector("button")?.focus({ preventScroll: true });
      sound.fanfare();
      announce(card.words);
    }
  };

  const share = async () => {
    closeDialogs();
    refreshDevices = await (await import("../game/devices.js")).openDevices(link);
  };
  const forGrownUps = () => [
    wordButton("home", t("leave"), "/"),
    wordButton("devices", t("devices"), share),
    wordButton("list", t("step-through"), `/game/${id}/review`),
    wordButton("download", t("export"), `/api${link.path}/record`, { download: true }),
  ];
  table.notices.append(notices.element);
  mount(t("game"), table.element);
  link.onchange();
  keepAwake(signal);
  await table.open(
    undo,
    table.hints.button,
    rulesButton(() => link.latest.rules),
    muteButton(),
    settingsButton(forGrownUps),
  );
}

/** Plain http on a home network has no wake lock, and the game does without. @param {AbortSignal} signal */
async function keepAwake(signal) {
  const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (signal.aborted) lock?.release();
  else signal.addEventListener("abort", () => lock?.release());
}
