"""A matplotlib figure as SVG that a page can hold under a strict content security policy.

Styles become plain attributes, so that the stylesheet can swap each colour below for the dark theme's.
"""

import io
import re
import threading
import warnings
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

INK, MUTED, LINE, SURFACE = "#19222b", "#56616c", "#e2e0d8", "#ffffff"
ACCENT, FAINT, WARM, WARM_WASH = "#0b6b64", "#8b9199", "#7d5200", "#fbf1d8"
FONTS = "-apple-system, BlinkMacSystemFont, Segoe UI, Inter, Roboto, Arial, sans-serif"
SVG, XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
WIDE, PHONE = (6.2, 3.9), (3.8, 4.4)
STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 8.5,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": FAINT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "grid.color": LINE,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.major.size": 0,
    "legend.frameon": False,
}
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

# matplotlib's settings are global.
_drawing = threading.Lock()
ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", XLINK)


def render(name: str, draw: Callable[[Axes], None], tooltips: dict[str, str], narrow: bool) -> str:
    """`tooltips` has the text for each address that a mark links to."""
    text = io.StringIO()
    with _drawing, matplotlib.rc_context(STYLE | {"svg.hashsalt": name}), warnings.catch_warnings():
        # The browser draws the text, in its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure = Figure(figsize=PHONE if narrow else WIDE, layout="constrained")
        draw(figure.add_subplot())
        figure.savefig(text, format="svg", transparent=True)
    root = ElementTree.fromstring(NOT_XML.sub("", text.getvalue()))
    for element in list(root.iter()):
        _unstyle(element)
    for link in root.iter(f"{{{SVG}}}a"):
        _label(link, tooltips[link.attrib[f"{{{XLINK}}}href"]])
    root.attrib = {"viewBox": root.attrib["viewBox"], "font-family": FONTS, "stroke-linejoin": "round"}
    return ElementTree.tostring(root, encoding="unicode")


def _unstyle(element: ElementTree.Element) -> None:
    element[:] = [child for child in element if child.tag not in (f"{{{SVG}}}style", f"{{{SVG}}}metadata")]
    if element.tag == f"{{{SVG}}}g":
        element.attrib.pop("id", None)
    for declaration in element.attrib.pop("style", "").split(";"):
        name, _, value = map(str.strip, declaration.partition(":"))
        if name and name != "font-family":
            element.set(name, value)


def _label(link: ElementTree.Element, tooltip: str) -> None:
    link.attrib.pop("target", None)
    # The table has the same links, so the keyboard need not stop at every mark.
    link.set("tabindex", "-1")
    link.insert(0, title := ElementTree.Element(f"{{{SVG}}}title"))
    title.text = NOT_XML.sub("", tooltip)
