// One child on the grown-ups' page: her face, name, prizes, stage and help.

/** @import {ChildView, Colour} from "../backend/types.js" */
/** @import {ChildChange} from "../device/children.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { changeChild, children, deleteChild, findChild, syncChildren } from "../device/children.js";
import { changeMembers, keepChildOn, memberOf, playerOn } from "../device/line-up.js";
import { setStage } from "../device/stages.js";
import { pickChild, pickFace } from "../home/pickers.js";
import { childName, nameOn, prizesInWords } from "../home/player-looks.js";
import { choice } from "../ui/choices.js";
import { fill, h, refill } from "../ui/dom.js";
import { attempt, pressed } from "../ui/errors.js";
import { face } from "../ui/faces.js";
import { art, picture, wordButton } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { askGrownUp } from "./grown-up-question.js";
import { helpChoices } from "./help-choices.js";

/**
 * A child on an animal may have no id yet, and gets one with her first change.
 * @param {ChildView} first @param {Colour | undefined} colour Her animal.
 */
export function childCard(first, colour) {
  const now = () => (colour ? playerOn(memberOf(colour)) : (findChild(first.id) ?? first));
  const id = () => (colour ? keepChildOn(colour) : first.id);
  const calledNow = () => (colour ? nameOn(memberOf(colour)) : childName(now()));
  const called = colour ? t(`animal.${colour}`) : childName(first);
  const change = (/** @type {ChildChange} */ parts) => {
    changeChild(id(), parts);
    attempt(syncChildren);
  };
  const portrait = h("button", {
    class: "portrait",
    "aria-label": t("child.change-face"),
    onclick: pressed(() => pickFace(now().face, (number) => change({ face: number }))),
  });
  /** @type {HTMLInputElement} */
  const name = h("input", {
    type: "text",
    maxlength: catalogue.limits.player_name,
    autocomplete: "off",
    spellcheck: "false",
    placeholder: t("seat.name"),
    "aria-label": t("seat.name-of", { colour: called }),
    oninput: () => changeChild(id(), { name: name.value }),
    onchange: () => attempt(syncChildren),
  });
  const join = pressed(async () => {
    const others = children.filter((each) => each.id !== now().id);
    const other = findChild(await pickChild(t("child.join.which", { name: calledNow() }), others));
    if (!other || !(await askGrownUp(t("child.join.sure", { name: calledNow(), other: childName(other) }))))
      return;
    const kept = id();
    await syncChildren();
    await backend.joinChildren(kept, { other: other.id });
    await syncChildren();
  });
  const remove = pressed(async () => {
    if (!(await askGrownUp(t("child.delete.sure", { name: calledNow() })))) return;
    await deleteChild(now().id);
    if (colour) changeMembers({ [colour]: { who: "nobody", child: "" } });
  });
  const [prizes, stages, helps, actions] = ["won-so-far", "stages", "helps", "row"].map((each) =>
    h("div", { class: each }),
  );
  const body = h("div", { class: "stack" }, stages, helps, actions);
  const element = h(
    "div",
    { class: "child stack", role: "group", "aria-label": called, "data-colour": colour },
    h("div", { class: "row" }, portrait, name, prizes),
    colour ? body : h("details", {}, h("summary", {}, t("child.more")), body),
  );
  let shown = "";
  const refresh = () => {
    const child = now();
    if (document.activeElement !== name) name.value = child.name;
    const others = children.length > Number(Boolean(child.id));
    const look = JSON.stringify([
      child.face,
      child.stage,
      child.helps,
      child.shells,
      child.medals,
      child.pearls,
    ]);
    // Only what has changed is drawn again, so that nothing goes from under a finger.
    if (actions.dataset.has !== `${others} ${Boolean(child.id)}`)
      fill(
        actions,
        others && wordButton("people", t("child.join"), join),
        Boolean(child.id) && wordButton("bin", t("child.delete"), remove),
      );
    actions.dataset.has = `${others} ${Boolean(child.id)}`;
    if (look === shown) return;
    shown = look;
    fill(portrait, face(child.face), colour && art(`${colour}-animal`, "badge"));
    prizes.setAttribute("aria-label", prizesInWords(child));
    fill(
      prizes,
      picture("shell"),
      String(child.shells),
      picture("medal-friendly"),
      String(child.medals.length),
      picture("pearl"),
      String(child.pearls),
    );
    refill(
      stages,
      ...catalogue.stages.map((stage) => {
        const onchange = () => {
          setStage(id(), stage);
          attempt(syncChildren);
        };
        const checked = child.stage === stage.name;
        const robot = h("small", {}, picture(`robot-${stage.robot}`), t(`level.${stage.robot}`));
        return choice(
          { group: `stage ${colour ?? first.id}`, checked, onchange },
          picture(`stage-${stage.name}`),
          h("b", {}, t(`stage.${stage.name}`)),
          robot,
        );
      }),
    );
    refill(
      helps,
      ...helpChoices(
        catalogue.helps,
        () => now().helps,
        (chosen) => change({ helps: chosen }),
      ),
    );
  };
  prizes.setAttribute("role", "img");
  return { element, refresh };
}
