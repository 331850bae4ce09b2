"""A PDF with the few things that every sheet needs. Lengths are in millimetres."""

from fpdf import FPDF, ViewerPreferences
from fpdf.drawing_primitives import Transform
from fpdf.svg import SVGObject

from monte_rolla.drawing.svg import artwork, document
from monte_rolla.printing.font import FONTS

MARGIN = 10.0
_FONT = "text"


class Paper(FPDF):
    def __init__(self, upright: tuple[float, float], language: str, words: dict[str, str], name: str) -> None:
        super().__init__(format=upright)
        self.upright = upright
        self.words = words
        self.board_name = name
        for style, file in FONTS.items():
            self.add_font(_FONT, style, file)
        self.set_title(" · ".join(filter(None, ("Monte Rolla", name))))
        self.set_lang(language)
        # Every page is cut, glued or kept apart. Only some viewers heed this.
        self.viewer_preferences = ViewerPreferences(duplex="Simplex")
        self.set_auto_page_break(False)
        self.set_margin(MARGIN)
        self.c_margin = 0
        self._drawings: dict[str, SVGObject] = {}

    def drawing(self, svg: str, x: float, y: float, scale: float) -> None:
        """Draw with the picture's point (0, 0) at (x, y), and `scale` millimetres to its unit."""
        if svg not in self._drawings:
            self._drawings[svg] = SVGObject(svg)
        shapes = self._drawings[svg].base_group
        shapes.transform = Transform.scaling(scale) @ Transform.translation(x, y)
        self.set_xy(0, 0)
        self.draw_path(shapes, copy=False)

    def art(self, name: str, x: float, y: float, size: float) -> None:
        self.drawing(document(artwork(name), 100, 100), x, y, size / 100)

    def paragraph(
        self, text: str, x: float, y: float, width: float, points: float = 10, bold: bool = False
    ) -> float:
        """Gives the height at which the text ends."""
        self.set_font(_FONT, "B" if bold else "", points)
        self.set_xy(x, y)
        self.multi_cell(width, points * 0.44, text, align="L")
        return self.get_y()

    def centred(self, text: str, x: float, y: float, points: float) -> None:
        self.set_font(_FONT, "B", points)
        self.text(x - self.get_string_width(text) / 2, y + 0.33 * self.font_size, text)

    def label(self, x: float, y: float, width: float, points: float) -> None:
        """The board's name, on one line, in smaller letters if it is long."""
        self.set_font(_FONT, "B", points)
        needed = self.get_string_width(self.board_name) + 1
        self.paragraph(self.board_name, x, y, width, points * min(1, width / needed), bold=True)

    def start_sheet(self, title: str) -> float:
        self.add_page(orientation="P")
        return self.paragraph(f"Monte Rolla · {title}", MARGIN, MARGIN, self.epw, 20, bold=True) + 2
