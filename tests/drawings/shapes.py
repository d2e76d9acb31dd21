"""SVG elements as strings."""

from random import Random


def element(tag, *inside, **attributes):
    written = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag} {written}>{''.join(inside)}</{tag}>"


def drawing(width, height, *parts):
    region = {"filterUnits": "userSpaceOnUse", "x": -400, "y": -400, "width": 1200, "height": 1000}
    blurs = (
        element("filter", element("feGaussianBlur", stdDeviation=n), id=f"blur{n}", **region) for n in (3, 12)
    )
    return element(
        "svg", *blurs, *parts, width=width, height=height, stroke_linecap="round", stroke_linejoin="round"
    )


def group(*parts, **attributes):
    return element("g", *parts, **attributes)


def shape(path, fill, opacity=1):
    return element("path", d=path, fill=fill, opacity=opacity)


def line(path, colour, width=2, opacity=1, **more):
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width, opacity=opacity, **more)


def disc(x, y, radius, fill, opacity=1, **more):
    return element("circle", cx=x, cy=y, r=radius, fill=fill, opacity=opacity, **more)


def box(x, y, width, height, fill, opacity=1, **more):
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, opacity=opacity, **more)


def words(x, y, text, colour, size=14, anchor="start"):
    font = {"font_family": "DejaVu Sans Mono, monospace", "font_size": size, "letter_spacing": size / 10}
    return element("text", text, x=x, y=y, fill=colour, text_anchor=anchor, **font)


def glow(part, blur=12):
    return group(part, filter=f"url(#blur{blur})")


def gradient(name, *colours, across=0, down=1):
    stops = (
        element("stop", offset=n / (len(colours) - 1), stop_color=colour) for n, colour in enumerate(colours)
    )
    return element("linearGradient", *stops, id=name, x2=across, y2=down)


def clipped(name, outline, *parts):
    return element("clipPath", outline, id=name) + group(*parts, clip_path=f"url(#{name})")


def stars(seed, width, height, count):
    chance = Random(seed)
    places = ((chance.uniform(0, width), chance.uniform(0, height), chance.random()) for _ in range(count))
    return group(*(disc(x, y, 0.5 + size**4 * 1.3, "#fff", 0.35 + size / 2) for x, y, size in places))
