"""What the demo's adventures show to the table."""

from math import cos, sin, tau
from random import Random

from tests.drawings.shapes import (
    box,
    clipped,
    disc,
    drawing,
    element,
    glow,
    gradient,
    group,
    line,
    shape,
    stars,
    words,
)

WIDTH, HEIGHT = 720, 480


def handout(*parts):
    return drawing(WIDTH, HEIGHT, *parts)


def grid(colour, step, opacity):
    rules = [f"M{x} 0V{HEIGHT}" for x in range(0, WIDTH, step)] + [
        f"M0 {y}H{WIDTH}" for y in range(0, HEIGHT, step)
    ]
    return line("".join(rules), colour, 1, opacity)


def corners(colour):
    return line("M20 50V20H50M670 20H700V50M700 430V460H670M50 460H20V430", colour, 2, 0.8)


def wreck():
    chance, hull, lit = Random(4), "#151a2a", "#f6c48a"

    def rings(opacity):
        bands = ((250, 16, 0.5), (276, 22, 0.75), (304, 8, 0.45), (322, 12, 0.25))
        ellipses = (
            element(
                "ellipse",
                rx=radius,
                ry=radius / 5,
                fill="none",
                stroke="#f3d9ae",
                stroke_width=width / 2,
                opacity=alpha * opacity,
            )
            for radius, width, alpha in bands
        )
        return group(*ellipses)

    globe = disc(0, 0, 165, "url(#giant)")
    clouds = (
        line(f"M-170 {y}Q0 {y + 44} 170 {y}", chance.choice(["#fff", "#6b2440"]), chance.uniform(4, 18), 0.16)
        for y in range(-170, 150, 21)
    )
    planet = group(
        glow(disc(0, 0, 172, "#f0a068", 0.45)),
        rings(1),
        clipped("globe", globe, globe, *clouds, glow(disc(120, 90, 170, "#120d26", 0.7))),
        clipped("near", box(-400, 0, 800, 200, "#000"), rings(1)),
        transform="translate(490 180) rotate(-16)",
    )
    ports = (box(x, -6, 7, 4, "#f2b95c" if x == 96 else "#3a4666") for x in range(-120, 150, 18))
    ship = group(
        shape("M-232 -34H-196L-186 -22V24L-196 36H-232L-222 1Z", hull),
        shape("M-190 -26L-160 -42H-60L-48 -20L-64 -8L-44 6L-58 34H-160L-190 26Z", hull),
        line("M-60 -14H10M-56 2H14M-56 18H4M-40 -14L-24 18L-8 -14", hull, 5),
        shape("M4 -36H70L80 -58H118L128 -34L190 -20L232 4L186 26L14 36L-4 18L12 4L-6 -14Z", hull),
        line("M-232 -34H-196M-190 -26L-160 -42H-60M4 -36H70L80 -58H118L128 -34L190 -20L232 4", lit, 2),
        line("M-150 -40V32M-110 -40V32M50 -34V32M150 -26V26M20 16H190M-180 14H-60", "#2b3552", 2),
        line("M100 -58V-92M92 -80H108", hull, 3),
        *(port for n, port in enumerate(ports) if not 3 < n < 8),
        glow(disc(100, -94, 8, "#ff5a4a"), 3),
        disc(100, -94, 3, "#ffd9d4"),
        transform="translate(300 318) rotate(-12)",
    )
    debris = (
        group(
            shape("M-4 -3L5 -2L2 4Z", chance.choice([hull, lit, "#56608a"])),
            transform=f"translate({chance.gauss(272, 34)} {chance.gauss(330, 60)}) "
            f"rotate({n * 47}) scale({chance.uniform(0.4, 1.6)})",
        )
        for n in range(46)
    )
    return handout(
        gradient("sky", "#090c1f", "#231a45", "#5a3566"),
        gradient("giant", "#fbdca4", "#e58a58", "#93405a", across=1),
        box(0, 0, WIDTH, HEIGHT, "url(#sky)"),
        stars(1, WIDTH, HEIGHT, 260),
        planet,
        ship,
        *debris,
        corners("#bff5fa"),
        words(38, 50, "SURVEY PLATE 14", "#bff5fa", 16),
        words(682, 442, "LINER PATIENT MARGIN · ONE PORT LIT", "#bff5fa", 16, "end"),
    )


def deck_plan():
    pale, amber = "#d5ecff", "#ffcf70"
    hull = "M70 170H130L160 130H500L600 175L670 240L600 305L500 350H160L130 310H70Z"
    walls = "M250 130V222M250 258V350M250 222H290M316 222H440M466 222H560V258H466"
    walls += "M440 258H316M290 258H250M400 130V222M400 258V350M560 157V222M560 258V323"
    cabins = "".join(f"M{x} 130V176" for x in range(432, 520, 32))
    crates = (
        box(x, y, 20, 20, "none", stroke=pale, stroke_width=1, opacity=0.6)
        for x in range(264, 390, 26)
        for y in (296, 322)
    )
    return handout(
        gradient("paper", "#174a80", "#0d2c55", across=1),
        box(0, 0, WIDTH, HEIGHT, "url(#paper)"),
        grid(pale, 12, 0.06),
        grid(pale, 60, 0.12),
        shape(hull, "#0a2242", 0.6),
        line(hull, pale, 4),
        line(walls, pale, 2.5),
        line(cabins, pale, 1, 0.7),
        line("M70 186L36 176V224L70 214M70 266L36 256V304L70 294M610 205Q640 240 610 275", pale, 2),
        *(
            disc(172, 240, radius, "none", stroke=pale, stroke_width=width)
            for radius, width in ((46, 2.5), (32, 1), (12, 4))
        ),
        *crates,
        words(190, 322, "REACTOR", pale, 16, "middle"),
        words(352, 204, "SALOON", pale, 16, "middle"),
        words(480, 204, "CABINS", pale, 16, "middle"),
        words(356, 284, "HOLD", pale, 16, "middle"),
        words(480, 304, "PURSER", pale, 16, "middle"),
        words(592, 246, "HELM", pale, 14, "middle"),
        line("M296 130L310 112L322 146L338 110L350 144L362 130", amber, 3),
        line("M330 84V100M303 160V240H453V280", amber, 3, stroke_dasharray="2 9"),
        words(330, 74, "way in: thin air", amber, 17, "middle"),
        element("ellipse", cx=480, cy=299, rx=54, ry=24, fill="none", stroke=amber, stroke_width=3),
        line("M520 318Q560 350 566 372", amber, 2),
        words(566, 392, "someone knocks", amber, 17, "middle"),
        line("M148 216L196 264M196 216L148 264M172 336V372", "#ff9c8f", 4),
        words(172, 394, "keep this shut", "#ff9c8f", 17, "middle"),
        box(14, 14, 692, 452, "none", stroke=pale, stroke_width=1.5),
        line("M14 422H706M520 422V466", pale, 1.5),
        words(30, 451, "PATIENT MARGIN · MAIN DECK", pale, 20),
        line("M540 440V448H620V440M580 443V448", pale, 2),
        words(634, 450, "20 m", pale, 15),
    )


def claim_map():
    ink, red = "#5b4630", "#b3301f"

    def contour(x, y, radius, phase):
        def point(angle):
            reach = radius * (
                1
                + 0.05 * sin(3 * angle + phase)
                + 0.03 * sin(7 * angle + 2 * phase)
                + 0.012 * sin(17 * angle)
            )
            return f"{x + 1.15 * reach * cos(angle):.1f} {y + reach * sin(angle):.1f}"

        return "M" + "L".join(point(tau * n / 160) for n in range(160)) + "Z"

    def crater(x, y, radii):
        return group(
            *(
                shape(contour(x, y, r, r / 60), "#8a6a42", 0.055)
                + line(contour(x, y, r, r / 60), ink, 1.6 if n % 4 == 0 else 0.7, 0.7)
                for n, r in enumerate(radii)
            )
        )

    def label(x, y, text, colour=ink):
        return box(x - 6 * len(text) - 6, y - 17, 12 * len(text) + 12, 24, "#f3e7cb", 0.92, rx=3) + words(
            x, y, text, colour, 17, "middle"
        )

    return handout(
        box(0, 0, WIDTH, HEIGHT, "#efe0bf"),
        grid(ink, 60, 0.16),
        crater(420, 236, (236, 208, 190, 180, 172, 165, 158, 150, 138, 118)),
        crater(420, 236, (30, 20, 10)),
        crater(92, 110, (48, 38, 32, 22)),
        crater(668, 420, (40, 30, 23)),
        shape("M470 120L590 150L570 270L456 236Z", red, 0.13),
        line("M470 120L590 150L570 270L456 236Z", red, 2, stroke_dasharray="10 6"),
        line(
            "M112 350C190 370 220 320 280 312S400 330 450 290S500 230 520 196",
            ink,
            3.5,
            stroke_dasharray="1 9",
        ),
        shape("M84 356A24 24 0 0 1 132 356Z", ink),
        label(108, 386, "DOME FOUR"),
        label(372, 356, "9 HOURS IN SHADOW"),
        line("M510 180L532 202M532 180L510 202", red, 5),
        label(526, 168, "SHAFT NINE", red),
        line("M664 104V48M654 64L664 46L674 64", ink, 2.5),
        words(664, 124, "N", ink, 17, "middle"),
        box(14, 14, 692, 452, "none", stroke=ink, stroke_width=3),
        box(14, 422, 414, 44, "#f3e7cb", stroke=ink, stroke_width=2),
        words(30, 451, "DAEDALUS CRATER · CLAIM 117", ink, 20),
    )


def last_frame():
    chance, pale, dark = Random(9), "#bfe8d2", "#040807"

    def arch(scale):
        outline = "M-330 250L-310 -120L-190 -250H190L310 -120L330 250"
        frame = line(outline, "#0b1512", 40) + line(outline, "#79b59c", 5, 0.5 * scale + 0.12)
        return group(frame, transform=f"translate(380 232) scale({scale})")

    legs = "M-18 -6L-74 -58L-112 96M18 -6L70 -66L118 96M-16 14L-50 10L-62 104M16 14L54 4L58 104"
    whip = "M24 -30Q96 -130 150 -70T210 10"
    hunter = group(
        line(legs + whip, dark, 8),
        shape("M-34 -44L0 -30L34 -44L28 22L0 52L-28 22Z", dark),
        shape("M-20 -52L-32 -104L-8 -76H8L32 -104L20 -52L0 -36Z", dark),
        glow(disc(0, -58, 20, "#ff3a2a")),
        glow(line("M-70 -58H70", "#ff3a2a", 3), 3),
        disc(0, -58, 6, "#ffd9d4", stroke="#ff4a3a", stroke_width=4),
        transform="translate(380 240)",
    )
    sleepers = "".join(
        f"M{380 - 190 * n} {262 + 230 * n}H{380 + 190 * n}" for n in (0.36, 0.46, 0.58, 0.73, 0.9)
    )
    dust = (
        disc(
            chance.gauss(380, 170),
            chance.gauss(240, 110),
            chance.uniform(0.5, 1.8),
            pale,
            chance.random() / 2,
        )
        for _ in range(170)
    )
    return handout(
        box(0, 0, WIDTH, HEIGHT, "#07100d"),
        *(glow(disc(380, 236, radius, "#7fc9a8", 0.13)) for radius in range(250, 40, -26)),
        line(sleepers, "#0b1512", 9),
        line("M340 330L220 480M420 330L540 480", "#8fc7ae", 4, 0.6),
        *map(arch, (0.42, 0.58, 0.78, 1.02)),
        hunter,
        *dust,
        line("".join(f"M0 {y}H{WIDTH}" for y in range(0, HEIGHT, 4)), "#000", 1, 0.25),
        corners(pale),
        disc(46, 45, 7, "#ff4a3a"),
        words(62, 51, "HELMET 3 · SHAFT NINE", pale, 16),
        words(682, 442, "04:12:57 · SIGNAL LOST", pale, 16, "end"),
    )


HANDOUTS = {"wreck": wreck(), "deck-plan": deck_plan(), "claim-map": claim_map(), "last-frame": last_frame()}
