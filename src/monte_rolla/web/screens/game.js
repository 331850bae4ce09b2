// A game at its own address.

/** @import {View, Visit} from "../types.js" */
import { finishCard } from "../game/finish.js";
import { ServerLink } from "../game/link.js";
import { Notices } from "../game/notices.js";
import { Table } from "../game/table.js";
import { api, isRefusal } from "../shell/api.js";
import { closeDialogs } from "../shell/dialog.js";
import { iconButton, wordButton } from "../shell/icons.js";
import { go, showAgain } from "../shell/navigation.js";
import { rulesButton } from "../shell/rule-page.js";
import { muteButton, settingsButton } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { oneAtATime } from "../shell/taps.js";
import { showTrouble } from "../shell/trouble.js";
import { announce } from "../shell/voice.js";
import { t } from "../shell/words.js";

/** @param {Visit} visit */
export async function show({ id, signal, mount }) {
  const link = new ServerLink(await join(id), signal);
  const table = new Table(link, signal, t("game"));
  const notices = new Notices(table, link);
  const undo = iconButton("undo", t("undo"), () => table.undo());
  const hadRematch = Boolean(link.latest.rematch);
  let refreshDevices = () => {};
  /** @type {HTMLElement | undefined} */
  let finish;

  const rematch = oneAtATime(async () => {
    const next = link.latest.rematch ?? (await api(`${link.path}/rematch`, { method: "POST" })).rematch;
    if (!signal.aborted) go(`/game/${next}`);
  });
  link.ongone = showAgain;
  link.onchange = () => {
    const view = link.latest;
    if (view.rematch && !hadRematch) return go(`/game/${view.rematch}`);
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
    rulesButton(link.latest.rules),
    muteButton(),
    settingsButton(forGrownUps),
  );
}

/** The game, after taking the seat that the address offers, if it offers one. @param {string} id @returns {Promise<View>} */
async function join(id) {
  const ticket = location.hash.slice(1);
  if (ticket) {
    await api(`/games/${id}/claim`, { body: { ticket } }).catch((error) => {
      if (!isRefusal(error, "bad-ticket", "bad-request")) throw error;
      showTrouble(error);
    });
    history.replaceState(null, "", location.pathname);
  }
  return api(`/games/${id}`);
}

/** Plain http on a home network has no wake lock, and the game does without. @param {AbortSignal} signal */
async function keepAwake(signal) {
  const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (signal.aborted) lock?.release();
  else signal.addEventListener("abort", () => lock?.release());
}
