"""No words leave their button or the screen: in any language, on the smallest screens, or in larger type."""

import pytest

from monte_rolla.languages import language_names
from tests.browser.tour import tour

# Width, height, and the browser's size of type. A phone of 360 has 277 with its largest display size.
DISPLAYS = [(277, 560, 16), (320, 560, 24), (360, 640, 20), (667, 360, 24)]
CUT_OFF = """async (mayScroll) => {
  await document.fonts.ready;
  // A caption shrinks a frame after it has been laid out.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const HOLDERS = "button, a, label.choice, .card, .notice, .hint, .caption, .finish, .error, dialog";
  const more = mayScroll ? 1e6 : 0;
  const screen = { left: 0, right: innerWidth, top: -more, bottom: innerHeight + more };
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true });
  // A line's box is taller than its letters.
  const leaves = (box, room, spare) => box.left < room.left - 1 || box.right > room.right + 1
    || box.top < room.top - spare || box.bottom > room.bottom + spare;
  const faults = new Set();
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement, words = text.data.trim().slice(0, 30);
    if (!words || parent.closest(".unseen, svg, option") || !isSeen(parent)) continue;
    const range = new Range();
    range.selectNode(text);
    for (const box of range.getClientRects()) {
      let room = screen, name = "the screen";
      for (let holder = parent; holder && holder !== document.body; holder = holder.parentElement) {
        const { display, overflowX, overflowY } = getComputedStyle(holder);
        const rolls = (overflow, hidden) => hidden > 1 && ["auto", "scroll"].includes(overflow);
        if (rolls(overflowX, holder.scrollWidth - holder.clientWidth) && holder !== scope) room = undefined;
        if (!room) break;
        if (display === "contents" || (!holder.matches(HOLDERS) && overflowX === "visible")) continue;
        const own = holder.getBoundingClientRect().toJSON();
        if (rolls(overflowY, holder.scrollHeight - holder.clientHeight)) [own.top, own.bottom] = [-1e6, 1e6];
        if (leaves(box, own, box.height / 5)) [room, name] = [own, `${holder.localName}.${holder.className}`];
      }
      if (room && leaves(box, room, box.height / 5)) faults.add(`"${words}" leaves ${name}`);
    }
  }
  for (const control of scope.querySelectorAll("button, a, select, input[type=text], label.choice"))
    if (isSeen(control) && leaves(control.getBoundingClientRect(), screen, 1))
      faults.add(`${control.ariaLabel ?? control.textContent.slice(0, 30)} leaves the screen`);
  return [...faults];
}"""


@pytest.mark.parametrize("language", language_names())
def test_nothing_is_cut_off(new_page, language):
    page, faults = new_page(locale=language), []
    session = page.context.new_cdp_session(page)
    for screen, may_scroll in tour(page, language):
        for width, height, size in DISPLAYS:
            page.set_viewport_size({"width": width, "height": height})
            session.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            found = page.evaluate(CUT_OFF, may_scroll)
            faults += [f"{screen}, {width} px, type {size}: {fault}" for fault in found]
        page.set_viewport_size({"width": 1024, "height": 768})
    assert not faults, "\n".join(faults)
