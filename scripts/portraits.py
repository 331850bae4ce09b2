"""Take the page's pictures of the toys, and of single models such as gifts: `python -m scripts.portraits`.

With them the first screen need not wait for three.js.
"""

import base64
import io
import json
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from harness.browsers import launch
from harness.servers import Server
from monte_rolla.app.child import FIRST_MOUNTAIN
from monte_rolla.app.gifts import GIFTS
from monte_rolla.rules import NAMED_BOARDS

WEB = Path(__file__).parent.parent / "src" / "monte_rolla" / "web"
TOY_PIXELS, MODEL_PIXELS = 840, 192
ON_THE_TRAIL = ("lily", "frog", "swan", "boat")
_TOY = """async ([line, pixels]) => {
  const { portraitOf } = await import("/static/board/mountain/portrait.js");
  const { loadScene } = await import("/static/board/scenes.js");
  return portraitOf(line, await loadScene(line, "wide", new AbortController().signal), {}, pixels);
}"""
_MODEL = """async (kind) => {
  const names = "stage carving props creatures paints projection ../../vendor/three".split(" ");
  const modules = await Promise.all(names.map((name) => import(`/static/board/mountain/${name}.js`)));
  const { sharedStage, Carving, PROPS, CREATURES, propPaint, PITCH, Mesh, OrthographicCamera } =
    Object.assign({}, ...modules);
  const [{ renderer, canvas }, carving] = [sharedStage(), new Carving()];
  (PROPS[kind] ?? CREATURES[kind].carve)(carving, { size: 2 });
  const camera = new OrthographicCamera(-260, 260, 400, -120, -900, 900);
  camera.rotation.x = -0.7 * PITCH;
  renderer.setSize(2080, 2080, false);
  renderer.render(new Mesh(carving.geometry(), propPaint({})), camera);
  return canvas.toDataURL();
}"""


def decoded(address: str) -> Image.Image:
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, sync_playwright() as driver:
        page = launch(driver).new_page(base_url=server.url)
        page.goto("/", wait_until="networkidle")
        stops = {}
        for name, line in (NAMED_BOARDS | {"first": FIRST_MOUNTAIN}).items():
            portrait = page.evaluate(_TOY, [line, 2 * TOY_PIXELS])
            stops[name] = portrait["stops"]
            picture = decoded(portrait["address"]).reduce(2)
            picture.save(WEB / "pictures" / "boards" / f"{name}.webp", quality=66, alpha_quality=50, method=6)
        for name in [*(gift.name for gift in GIFTS if gift.kind == "scenery"), *ON_THE_TRAIL]:
            picture = decoded(page.evaluate(_MODEL, name))
            picture = picture.crop(picture.getbbox())
            picture.thumbnail((MODEL_PIXELS, MODEL_PIXELS), Image.Resampling.LANCZOS)
            picture.save(WEB / "pictures" / "models" / f"{name}.webp", quality=82, method=6)
    (WEB / "board" / "toy-stops.js").write_text(
        "// Where marbles go on each toy's picture. `python -m scripts.portraits` writes this file.\n\n"
        '/** @type {Record<string, import("./mountain/portrait.js").Stops>} */\n'
        f"// prettier-ignore\nexport const TOY_STOPS = {json.dumps(stops, separators=(',', ':'))};\n",
        "utf-8",
    )


if __name__ == "__main__":
    main()
