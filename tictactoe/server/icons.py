"""The home-screen icon, drawn from the game's colours. Its marks fit a round mask."""

import io
from functools import cache

from PIL import Image, ImageDraw
from starlette.requests import Request
from starlette.responses import Response

from tictactoe.ui import palette

SIZES = (180, 192, 512)  # Apple's, and the two that a manifest needs
_UNIT = 12  # pixels in a hundredth of the drawing, which is then scaled down to smooth it


def icon(request: Request) -> Response:
    if (size := request.path_params["size"]) not in SIZES:
        return Response(status_code=404)
    return Response(_png(size), headers={"Cache-Control": "max-age=86400"}, media_type="image/png")


@cache
def _png(size: int) -> bytes:
    colours = palette.colours("light")
    image = Image.new("RGB", (100 * _UNIT, 100 * _UNIT), colours["page"])
    pen, width = ImageDraw.Draw(image), 8 * _UNIT
    pen.ellipse([n * _UNIT for n in (21, 21, 55, 55)], outline=colours["colour-O"], width=width)
    for stroke in ((54, 54, 74, 74), (74, 54, 54, 74)):
        points = [n * _UNIT for n in stroke]
        pen.line(points, colours["colour-X"], width)
        for end in (points[:2], points[2:]):
            pen.circle(end, width / 2, colours["colour-X"])
    file = io.BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
