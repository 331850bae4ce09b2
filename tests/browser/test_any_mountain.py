"""On any board, every space can be seen and hit."""

from dataclasses import asdict
from itertools import product
from typing import get_args

from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis.strategies import sampled_from

from monte_rolla import Board
from monte_rolla.app.child import FIRST_MOUNTAIN
from monte_rolla.app.gifts import Scenery
from monte_rolla.drawing.scene import Look, scene_of
from monte_rolla.rules import NAMED_BOARDS
from tests.games import boards

EXTREMES = [
    "..../..../..../....",
    f"{'2' * 30}/~~~~/{'o' * 24}~~~~~~/{'.' * 30}",
    f"..../{'o2' * 15}/oooo/....",
]

# The real solids are carved, and each triangle of scenery is held against each space and its marble as the
# camera sees them. Then each is tapped, on a phone that shows the whole mountain.
FAULTS = """async ([flat, decor]) => {
  const names = "plan carving props creatures projection rolling framing looks ../tap-targets".split(" ");
  const modules = await Promise.all(names.map((name) => import(`/static/board/mountain/${name}.js`)));
  const { planOf, Carving, PROPS, CREATURES, lift, SIN, COS, Rolling, positionOf, frame, LOOKS, drawnAt } =
    Object.assign({}, ...modules);
  const plan = planOf(flat, decor), rolling = new Rolling(plan), faults = new Set();
  for (const gift of decor.gifts ?? [])
    if (!plan.props.some(({ kind }) => kind === gift)) faults.add(`no room for the ${gift}`);
  if (!decor.look && flat.look === "jungle" && !plan.props.some(({ kind }) => kind === "waterfall"))
    faults.add("no waterfall");
  const seen = ([x, y, z]) => [x, z * SIN - y * COS];
  const spaces = plan.scene.places.map(({ x, y, half }, space) => ({ space, at: [x, y], half }));
  const marbles = plan.scene.places.flatMap(({ slots }, space) => slots.map((_, slot) => {
    const pose = rolling.restOn({ space, slot });
    return { space, colour: "red", at: seen(positionOf(pose)), half: [pose.radius, pose.radius] };
  }));
  const isBasin = ({ space }) => plan.scene.places[space].river === null;
  const guarded = [...marbles, ...spaces.filter((space) => !isBasin(space))];
  for (const prop of plan.props) {
    const carving = new Carving();
    carving.group({ at: lift(prop.at, prop.height), size: prop.size }, () =>
      (PROPS[prop.kind] ?? CREATURES[prop.kind]?.carve)?.(carving, prop, LOOKS[plan.scene.look]));
    const { array } = carving.geometry().getAttribute("position");
    const near = guarded.filter(({ at }) => Math.hypot(at[0] - prop.at[0], at[1] - prop.at[1]) < 420);
    for (let corner = 0; corner < array.length; corner += 3) {
      const [x, y] = seen(array.subarray(corner, corner + 3));
      for (const { space, at, half, colour } of near)
        // A marble is drawn over all scenery, so only what stands in front of it would look wrong.
        if (!(colour && prop.at[1] < at[1])
          && Math.hypot((x - at[0]) / half[0], (y - at[1]) / half[1]) < 0.95)
          faults.add(`a ${prop.kind} is over ${space}`);
    }
  }
  const { scale, x, y } = frame({ width: 350, height: 420 }, plan.whole, null);
  const onScreen = ({ at, half, ...rest }) =>
    ({ ...rest, at: [175 + (at[0] - x) * scale, 210 + (at[1] - y) * scale],
      half: half.map((part) => part * scale) });
  const [empty, full] = [spaces, [...spaces, ...marbles]].map((things) => things.map(onScreen));
  for (const thing of full) {
    const [across, down] = thing.at;
    if (across < 0 || across > 350 || down < 0 || down > 420) faults.add(`${thing.space} is off screen`);
    const hit = drawnAt(thing.at, thing.colour ? full : empty);
    if (hit !== thing && hit !== empty[thing.space]) faults.add(`${thing.space} cannot be hit`);
  }
  for (const { space, at, half } of spaces.filter((space) => !isBasin(space))) {
    const heights = [[-0.6, 0], [0.6, 0], [0, -0.6], [0, 0.6]]
      .map(([u, v]) => plan.heightAt([at[0] + u * half[0], at[1] + v * half[1]]));
    if (Math.max(...heights) - Math.min(...heights) > 16) faults.add(`${space} is on a cliff`);
    if (!Math.min(...heights) && at[1] < plan.base.top) faults.add(`${space} is in the air`);
  }
  return [...faults];
}"""


def test_every_space_of_any_board_can_be_seen_and_hit(page):
    @settings(
        max_examples=12, phases=[Phase.explicit, Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(boards(), sampled_from(get_args(Look)))
    def check(board, look):
        decor = {"look": look, "gifts": get_args(Scenery)} if look else {}
        assert page.evaluate(FAULTS, [{**asdict(scene_of(board)), "svg": ""}, decor]) == []

    for line, look in [
        *product(NAMED_BOARDS, [None]),
        *zip([*EXTREMES, FIRST_MOUNTAIN], get_args(Look), strict=True),
    ]:
        check = example(Board.parse(line), look)(check)
    check()
