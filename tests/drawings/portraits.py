"""Faces in flat colour, lit from the left, each before a planet."""

from tests.drawings.shapes import box, clipped, disc, drawing, glow, gradient, group, line, shape, stars

SIDE = 400
INK, SHADE = "#17131f", "#2a1140"
OVAL = "M134 165C134 75 266 75 266 165C266 228 238 272 200 277C162 272 134 228 134 165Z"
SQUARE = "M130 160C130 70 270 70 270 160L266 222Q256 264 222 280L178 280Q144 264 134 222Z"
SHOULDERS = "M30 400C36 340 80 322 150 300L250 300C320 322 364 340 370 400Z"


def mirrored(*parts):
    return group(*parts) + group(*parts, transform=f"translate({SIDE} 0) scale(-1 1)")


def portrait(sky, planet, *parts):
    backdrop = [gradient("sky", *sky), box(0, 0, SIDE, SIDE, "url(#sky)"), stars(planet, SIDE, SIDE, 60)]
    halo = [glow(disc(200, 190, 158, planet, 0.45)), disc(200, 190, 150, planet)]
    bands = (
        line(f"M30 {y}Q200 {y + 30} 370 {y - 30}", "#fff", width, 0.13)
        for y, width in ((110, 20), (170, 8), (225, 28))
    )
    figure = group(*parts, transform="translate(-20 -14) scale(1.1)")
    return drawing(
        SIDE, SIDE, *backdrop, *halo, clipped("planet", disc(200, 190, 150, "#000"), *bands), figure
    )


def body(cloth, skin, *trim):
    neck = "M168 240L166 304Q200 346 234 304L232 240Z"
    under_chin = shape("M168 240L167 272Q205 306 233 296L232 240Z", SHADE, 0.32)
    shadow = shape("M250 300C320 322 364 340 370 400L262 400Q276 344 250 300Z", SHADE, 0.3)
    return group(shape(SHOULDERS, cloth), shape(neck, skin), under_chin, *trim, shadow)


def face(skin, outline=OVAL, *, brows=INK, iris="#3a2a22", frown=0, smile=3, lips="#7c3b3b", calm=False):
    ears = mirrored(
        shape("M137 172C118 160 118 204 140 212Z", skin), line("M130 178Q128 192 135 200", SHADE, 2.5, 0.3)
    )
    cheek = shape("M232 80C256 150 252 190 238 212C232 240 222 262 200 282L290 290L290 80Z", SHADE, 0.22)
    almond = "M155 181Q170 167 187 181Q171 190 155 181Z"
    pupil = disc(172, 179, 6.5, iris) + disc(172, 179, 3, INK) + disc(174, 177, 1.5, "#fff")
    eye = shape(almond, "#f4eee8") + pupil + line("M153 181Q170 166 188 181", INK, 3.2)
    return group(
        ears,
        shape(outline, skin),
        clipped(
            "face", shape(outline, "#000"), cheek, line(outline, "#fff", 5, 0.25, transform="translate(2 0)")
        ),
        mirrored(
            shape("M150 174Q170 156 192 174L190 182Q170 166 152 182Z", SHADE, 0.16),
            line("M154 180Q170 191 187 180", INK, 3.2) if calm else eye,
            shape(f"M149 163Q166 150 189 {157 + frown}L189 {163 + frown}Q167 157 149 163Z", brows),
        ),
        shape("M204 180L215 218Q206 227 194 223L205 216Z", SHADE, 0.3),
        line("M187 219Q191 223 195 223", SHADE, 2.5, 0.4),
        shape(f"M180 243Q192 236 200 239Q208 236 221 242Q201 {258 + smile} 180 243Z", lips, 0.75),
        line(f"M178 243Q200 {245 + smile} 223 {244 - smile / 2}", INK, 2.4, 0.75),
    )


def collar(colour, edge):
    return mirrored(
        shape("M164 276L140 296L160 352L198 336L168 304Z", colour), line("M164 278L168 304L198 336", edge, 3)
    )


def suit_ring(colour, light):
    ring = "M132 292Q200 340 268 292"
    return (
        line(ring, INK, 34)
        + line(ring, colour, 26)
        + line("M140 291Q200 330 260 291", "#fff", 3, 0.5)
        + disc(200, 319, 5, light)
    )


def hood(colour, lining):
    outside = shape(
        "M200 44C120 52 92 150 96 250Q98 300 140 330L260 330Q302 300 304 250C308 150 280 52 200 44Z", colour
    )
    return outside + shape(
        "M200 76C140 84 116 160 120 240Q130 290 170 312L230 312Q270 290 280 240C284 160 260 84 200 76Z",
        lining,
    )


def cowl(colour, edge):
    brim = "M122 190C122 130 150 104 200 118C250 104 278 130 278 190"
    folds = "M104 284Q200 372 296 284L304 324Q200 410 96 324Z"
    return group(
        shape(f"{brim}C292 90 240 56 200 54C160 56 108 90 122 190Z", colour),
        line(brim, edge, 4),
        shape(folds, colour),
        line("M104 284Q200 372 296 284", edge, 4),
    )


def beard(colour):
    chin = "M131 190Q138 228 166 232Q200 218 234 232Q262 228 269 190"
    chin += "C280 270 240 312 200 316C160 312 120 270 131 190Z"
    return shape(f"{chin}M178 243Q200 262 222 243Q200 236 178 243Z", colour).replace(
        "<path", '<path fill-rule="evenodd"'
    )


def spectacles(colour):
    lens = disc(170, 181, 22, "#cdeffb33", stroke=colour, stroke_width=3.5)
    return mirrored(lens, line("M148 178L134 172M192 178Q196 174 200 174", colour, 3.5))


def machine(plate, dark, *features):
    head = "M140 130Q142 84 200 82Q258 84 260 130L264 216L232 274L168 274L136 216Z"
    return group(
        box(174, 260, 52, 60, INK),
        line("M176 284H224M176 296H224", dark, 5),
        shape(SHOULDERS.replace("300", "308"), plate),
        shape("M150 308L170 360H230L250 308Z", dark),
        mirrored(line("M104 324L118 400", dark, 4), box(116, 156, 26, 60, dark, rx=9)),
        shape(head, plate),
        shape("M226 84Q258 92 260 130L264 216L232 274H214L238 208Z", SHADE, 0.25),
        line("M148 128Q152 96 186 91", "#fff", 4, 0.5),
        line("M184 238V258M195 238V262M206 238V262M217 238V258", dark, 5),
        *features,
    )


def lamp(x, y, radius, colour):
    return (
        glow(disc(x, y, radius * 1.4, colour), 3)
        + disc(x, y, radius, colour)
        + disc(x, y, radius / 2.2, "#fff")
    )


CROP = (
    "M128 176C112 96 160 66 204 68C256 68 286 104 272 176"
    "L262 150Q256 126 244 116Q196 138 152 120Q140 140 138 166Z"
)
SWEPT = "M128 180C106 110 140 58 206 60C262 60 292 108 272 180Q264 136 240 112Q200 152 142 146Z"
BOB = "M118 252C96 150 118 62 200 62C282 62 304 150 282 252Q262 266 240 258L160 258Q138 266 118 252Z"
FRINGE = "M130 200C116 100 160 76 200 76C240 76 284 100 270 200L258 146Q200 132 142 146Z"
PARTED = "M130 186C114 104 156 72 200 72C244 72 286 104 270 186Q258 128 208 104Q150 124 130 186Z"

PORTRAITS = {
    "vega": portrait(
        ("#101a36", "#3b2a55"),
        "#e8925a",
        body(
            "#27506b",
            "#a86a48",
            collar("#1a3549", "#f2b95c"),
            mirrored(line("M76 344L132 318", "#f2b95c", 8)),
        ),
        face("#b9794f", frown=4, smile=2),
        shape(SWEPT, "#1c1520"),
        line("M150 124Q196 116 226 84", "#e9e4ee", 7),
        line("M238 196L230 218", "#f0c3a0", 3),
    ),
    "lin": portrait(
        ("#0b2230", "#17484c"),
        "#8fd6b4",
        disc(200, 62, 27, "#15131f"),
        line("M158 40L246 72", "#d9483b", 5),
        body("#a8322d", "#dba97e", collar("#711f24", "#f5dcae")),
        face("#e8bb8f", frown=2, smile=6),
        shape(PARTED, "#15131f"),
        line("M150 122Q168 94 196 88", "#56608a", 4),
    ),
    "oriel": portrait(
        ("#151339", "#2e3f86"),
        "#f4d58a",
        hood("#e8e2d4", "#514763"),
        body("#cfc7b6", "#6d4330"),
        face("#7d4e37", calm=True, smile=5, lips="#4a2026"),
        cowl("#e8e2d4", "#3aa5b8"),
        lamp(200, 142, 4, "#7fe6f2"),
    ),
    "purser": portrait(
        ("#0d1420", "#27384a"),
        "#7d9db5",
        body("#3c4356", "#c9a48c", collar("#2a2f3f", "#b7a36a")),
        face("#d9b9a2", brows="#cfd2d8", iris="#4d7186", frown=-6, smile=-4),
        shape(CROP, "#cfd2d8"),
        beard("#bcc0c9"),
        spectacles("#8c7338"),
    ),
    "harbourmaster": portrait(
        ("#22122b", "#5a2741"),
        "#f0b64f",
        body(
            "#202c4d",
            "#d69a78",
            collar("#f0e9dc", "#c99a35"),
            mirrored(line("M70 348L134 318", "#e5b648", 13)),
        ),
        face("#e3a884", SQUARE, brows="#6b3620", frown=3, smile=8),
        mirrored(
            shape("M200 228Q176 220 152 244Q178 248 200 237Z", "#7a3d22"),
            box(129, 140, 12, 62, "#7a3d22", rx=5),
        ),
        shape("M108 100Q200 30 292 100L268 134H132Z", "#f0e9dc"),
        box(130, 114, 140, 22, "#202c4d"),
        shape("M126 134H274Q200 174 126 134Z", INK),
        disc(200, 100, 12, "#e5b648"),
    ),
    "pirate-captain": portrait(
        ("#1c0d18", "#4c1420"),
        "#d9503f",
        shape(BOB, "#241722"),
        body("#2b2433", "#b98563", collar("#5c1a2b", "#e5b648")),
        face("#c99571", SQUARE, frown=7, smile=7),
        shape("M178 262Q200 270 222 262L200 300Z", "#241722"),
        shape("M126 156C116 54 284 54 274 156Q200 112 126 156Z", "#1f7482"),
        line("M134 140L232 174L270 176", INK, 4),
        shape("M208 168H252Q252 200 230 200Q208 198 208 168Z", INK),
        disc(128, 218, 10, "none", stroke="#e5b648", stroke_width=4),
    ),
    "fallen-monk": portrait(
        ("#07060d", "#261030"),
        "#8a2447",
        hood("#221d30", "#08060c"),
        body("#191524", "#9d929f"),
        face("#bdb3bd", iris="#e3402f", frown=8, smile=-4, lips="#4c3552"),
        mirrored(line("M170 194V228", "#8a2447", 3)),
        cowl("#221d30", "#e3402f"),
    ),
    "mara": portrait(
        ("#0e1830", "#23466e"),
        "#7cc4e8",
        shape(BOB, "#8f3320"),
        body("#d97a2b", "#dca583", collar("#6d3d22", "#f6e3c2")),
        face("#edbb98", brows="#6b2818", iris="#35704f", smile=8, lips="#b04a44"),
        shape(SWEPT, "#b8492a"),
        line("M130 112Q200 78 270 112", INK, 11),
        mirrored(
            disc(172, 96, 20, "#7fe6f2", stroke="#3d3947", stroke_width=7), line("M163 94L172 86", "#fff", 3)
        ),
    ),
    "boris": portrait(
        ("#1d1620", "#4a3428"),
        "#e3b04b",
        body(
            "#66727f",
            "#c98c6b",
            suit_ring("#aeb8c2", "#f2b95c"),
            mirrored(line("M84 340L98 400", "#e3b04b", 12)),
        ),
        face("#dc9f7c", SQUARE, brows="#47291a", iris="#48647c", frown=5),
        beard("#54311f"),
        line("M160 106Q178 94 198 95", "#fff", 6, 0.35),
        line("M228 128L240 156M227 142L240 137", "#a8604c", 3),
    ),
    "ito": portrait(
        ("#161236", "#3c2b6b"),
        "#b79cf2",
        shape(BOB, "#1b1a2b"),
        body(
            "#e9edf2", "#d9ab84", suit_ring("#59b3a8", "#fff"), line("M112 346V372M99 359H125", "#2f9c8c", 8)
        ),
        face("#e9c09a", smile=5),
        shape(FRINGE, "#1b1a2b"),
        line("M150 136Q152 104 174 88", "#c9c6e0", 6),
        spectacles("#3a3550"),
    ),
    "tally": portrait(
        ("#0a1d24", "#14444c"),
        "#4fc3c0",
        line("M272 160L284 78", "#3a4654", 5),
        lamp(284, 76, 5, "#ff9088"),
        machine(
            "#e6b84a",
            "#3a4654",
            box(146, 150, 108, 56, INK, rx=28),
            lamp(176, 178, 13, "#7fe6f2"),
            lamp(226, 178, 9, "#7fe6f2"),
        ),
        line("M178 108V130M188 108V130M198 108V130M208 108V130M171 126L215 112", "#3a4654", 3),
    ),
    "driller": portrait(
        ("#120f1c", "#33283a"),
        "#a58a78",
        body("#b3532c", "#70452f", suit_ring("#8d96a3", "#ff9088")),
        face("#835339", frown=-6, smile=-3, lips="#4a2026"),
        shape("M124 146C120 48 280 48 276 146Z", "#e9c545"),
        box(114, 136, 172, 14, "#c29d26", rx=7),
        disc(200, 104, 20, "#3d3947"),
        lamp(200, 104, 12, "#fff3c4"),
        line("M150 208L168 214M152 218L163 221", INK, 4, 0.35),
    ),
    "agent": portrait(
        ("#0c1622", "#1d3a4a"),
        "#d7e3ea",
        body("#1d2230", "#dfb8a0", collar("#313a52", "#5fd0dc")),
        face("#efcdb6", brows="#8a7448", iris="#5b7f96", frown=3, smile=1, lips="#a02f45"),
        shape(PARTED, "#d8bd7c"),
        box(208, 166, 52, 28, "#5fd0dc", 0.4, rx=5, stroke="#bff5fa", stroke_width=2),
        line("M260 178H272V200", "#313a52", 5),
    ),
    "hunter-unit": portrait(
        ("#08080e", "#2a1016"),
        "#7d1f26",
        mirrored(shape("M128 170L104 60L150 130Z", "#1d212c")),
        machine(
            "#454d5e",
            "#1d212c",
            shape("M142 150L200 168L258 150L250 190L200 208L150 190Z", "#08080e"),
            lamp(200, 186, 12, "#ff4a3a"),
        ),
    ),
}
