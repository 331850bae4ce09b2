// What a screen reader must say of the board, since a puzzle is solved by counting ahead.

/** @import {Narrator} from "../game/narration.js" */
import { t } from "../ui/words.js";

/** @param {Narrator} narrator */
export function courseInWords(narrator) {
  const { places } = narrator.board.scene;
  /** @param {(place: typeof places[0]) => boolean} fits */
  const spaces = (fits) => places.flatMap((place, space) => (fits(place) ? space : []));
  const [[lake], sea] = [spaces(({ kind }) => kind === "lake"), places.length - 1];
  const kinds = ["wave", "stone", "double"].flatMap((kind) => {
    const found = spaces((place) => place.kind === kind);
    return found.length ? t(`puzzles.kind.${kind}`, { spaces: found.join(", ") }) : [];
  });
  const rivers = [0, lake, lake, sea].map((basin, river) => {
    const slope = spaces((place) => place.river === river);
    return t("puzzles.river", {
      first: slope[0],
      last: slope[slope.length - 1],
      to: narrator.place("to", basin),
    });
  });
  return [t("puzzles.course", { lake, sea }), ...kinds, ...rivers].join(" ");
}
