"""Tables as people have them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.engine.errors import Refused
from campaigns.features.random_tables.rules.dice import read_dice
from campaigns.features.random_tables.rules.reading import read_table


def read(text):
    reading = read_table(text)
    return f"{reading.dice}: " + " / ".join(f"{row.totals} {row.result}" for row in reading.rows)


@pytest.mark.parametrize(
    "text",
    [
        "Ice\nOre\nGas",
        "\n  Ice  \r\n\r\nOre\rGas\n",
        "\ufeffIce\nO\u00adre\nGas\u200b",
        "- Ice\n- Ore\n- Gas",
        "• Ice\n•Ore\n* Gas",
        "\uf0b7\tIce\n\uf0b7\tOre\n\uf0b7\tGas",
        "1 Ice\n2 Ore\n3 Gas",
        "1. Ice\n2. Ore\n3. Gas",
        "1. Ice\n1. Ore\n1. Gas",
        "1- Ice\n2- Ore\n3- Gas",
        "1.Ice\n2.Ore\n3.Gas",
        "1) Ice\n(2) Ore\n[3] Gas",
        "1: Ice\n2 - Ore\n3 – Gas",
        "1-Ice\n2—Ore\n3 = Gas",
        "1\u00a0Ice\n2\u2003Ore\n3    Gas",
        "3 Gas\n1 Ice\n2 Ore",
        "1\nIce\n2\nOre\n3\nGas",
        "**1.** Ice\n**2**: Ore\n**3** Gas",
        "- 1: Ice\n- 2: Ore\n- 3: Gas",
        "- 1 Ice\n- 2 Ore\n- 3 Gas",
        "Roll\tResult\n1\tIce\t\n2\tOre\t\n3\tGas\t",
        "Roll,Result\n1,Ice\n2,Ore\n3,Gas",
        '"1","Ice"\n"2","Ore"\n"3","Gas"',
        "1,Ice,\n,,\n2,Ore,\n3,Gas,",
        "```text\n1 **Ice**\n2 Ore\n3 Gas\n```",
        "1;Ice\n2;Ore\n3;Gas",
        "| d3 | Find |\n|:--|---|\n| 1 | Ice |\n| 2 | Ore |\n| 3 | Gas |",
        "d3 | Find\n--- | ---\n1 | Ice\n2 | Ore\n3 | Gas",
        "| Find |\n|-|\n| Ice |\n| Ore |\n| Gas |",
        "1 | Ice\n2 | Ore\n3 | Gas",
        "# Finds\n\nIce\nOre\nGas",
        "Finds\n=====\nIce\nOre\nGas",
        "Finds:\nIce\nOre\nGas",
        "Roll 1D3\nIce\nOre\nGas",
        "Finds (d3)\nIce\nOre\nGas",
        "1\tIce\t3\tGas\n2\tOre",
    ],
)
def test_three_results_are_read_however_they_are_laid_out(text):
    assert read(text) == "d3: 1 Ice / 2 Ore / 3 Gas"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1-3 Ice\n4–5 Ore\n6 Gas", "d6: 1–3 Ice / 4–5 Ore / 6 Gas"),
        ("1 - 3 Ice\n4 to 5: Ore\n6..8 Gas", "d8: 1–3 Ice / 4–5 Ore / 6–8 Gas"),
        ("1 – 3\tIce\n4 -6\tOre", "d6: 1–3 Ice / 4–6 Ore"),
        ("1,2 Ice\n3, 4 Ore\n5 or 6 Gas", "d6: 1–2 Ice / 3–4 Ore / 5–6 Gas"),
        ("01–05 Ice\n06–95 Ore\n96-00 Gas", "d100: 1–5 Ice / 6–95 Ore / 96–100 Gas"),
        ("d%\n01-99 Ice\n00 Gas", "d100: 1–99 Ice / 100 Gas"),
        ("00-49 Ice\n50-99 Gas", "d100: 1–49 Ice / 50–99 Gas / 100 Ice"),
        ("d10\n0 Ice\n1-9 Gas", "d10: 1–9 Gas / 10 Ice"),
        ("1-9 Ice\n0 Gas", "d10: 1–9 Ice / 10 Gas"),
        ("001-500 Ice\n501-000 Gas", "d1000: 1–500 Ice / 501–1000 Gas"),
        ("2-6 Ice\n7 Ore\n8-12 Gas", "2d6: 2–6 Ice / 7 Ore / 8–12 Gas"),
        ("3-10 Ice\n11-18 Gas", "3d6: 3–10 Ice / 11–18 Gas"),
        ("Finds\n2D6\tFind\n5 or less\tIce\n6-9\tOre\n10+\tGas", "2d6: 2–5 Ice / 6–9 Ore / 10–12 Gas"),
        ("2d6\n≤6 Ice\n≥7 Gas", "2d6: 2–6 Ice / 7–12 Gas"),
        ("2d6\n6- Ice\n7+ Gas", "2d6: 2–6 Ice / 7–12 Gas"),
        ("d6\n1-3 Ice\n4-5 Ore\n6+ Gas", "d6: 1–3 Ice / 4–5 Ore / 6 Gas"),
        ("d6+1\n2-4 Ice\n5-7 Gas", "d6+1: 2–4 Ice / 5–7 Gas"),
        ("11-36 Ice\n41-66 Gas", "d66: 11–36 Ice / 41–66 Gas"),
        ("2d2\nIce\nOre\nGas", "2d2: 2 Ice / 3 Ore / 4 Gas"),
        ("From\tTo\tFind\n1\t4\tIce\n5\t6\tGas", "d6: 1–4 Ice / 5–6 Gas"),
        ("1\tIce\t20\n2\tOre\t50", "d2: 1 Ice · 20 / 2 Ore · 50"),
        ("1\t4\tguards\n2\t6\trats", "d2: 1 4 · guards / 2 6 · rats"),
        ('1,"Ice, dirty"\n2,"The ""Gas"" giant"', 'd2: 1 Ice, dirty / 2 The "Gas" giant'),
        ('1\t"Halt!"\n2\t"Go."', 'd2: 1 "Halt!" / 2 "Go."'),
        (
            "1 A derelict with\nits lights on\n2 Ore\n3 Gas",
            "d3: 1 A derelict with its lights on / 2 Ore / 3 Gas",
        ),
        ("1-3 2 guards\n4-6 1d6 rats", "d6: 1–3 2 guards / 4–6 1d6 rats"),
        ("1 - 2 guards\n2 - 3 rats\n3 - A dog", "d3: 1 2 guards / 2 3 rats / 3 A dog"),
        ("1\n2 guards\n2\n3 rats", "d2: 1 2 guards / 2 3 rats"),
        ("d6 pirates\n2d6 credits\n1,000 rats", "d3: 1 d6 pirates / 2 2d6 credits / 3 1,000 rats"),
        ("A dog\n3 pirates\nA cat\n10 rats", "d4: 1 A dog / 2 3 pirates / 3 A cat / 4 10 rats"),
        ("- 3 pirates\n- 2 guards", "d2: 1 3 pirates / 2 2 guards"),
        ("Find\tRoll\nIce\t1-4\nGas\t5-6", "d6: 1–4 Ice / 5–6 Gas"),
        ('1,"Ice\n2 tons"\n2,Gas,cold', "d2: 1 Ice 2 tons / 2 Gas · cold"),
        ("1,Ice, dirty\n2,Gas", "d2: 1 Ice, dirty / 2 Gas"),
        ("No\nYes", "d2: 1 No / 2 Yes"),
    ],
)
def test_numbers_give_the_dice_and_the_rows(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "at least two results"),
        ("Only one", "at least two results"),
        ("1-2 Ice\n\n5-6 Gas", "Nothing has 3–4, between lines 1 and 3."),
        ("1-4 Ice\n3-6 Gas", "Lines 1 and 2 both have 3–4."),
        ("1-6 Ice\n2 Ore\n3 Gas", "Lines 1 and 2 both have 2. Lines 1 and 3 both have 3."),
        ("d8\n2-4 Ice\n5-6 Gas", "Nothing has 1 on d8, before line 2. Nothing has 7–8 on d8, after line 3."),
        ("2. Ice\n3. Ore\n4. Gas", "Nothing has 1 on d4, before line 1."),
        ("d66\n11-16 Ice\n31-66 Gas", "Nothing has 21–26, between lines 2 and 3."),
        ("1-3 Ice\n6-4 Gas", "Line 2 runs backwards"),
        ("1. Ice\n2.\n3. Gas", "Line 2 has a number and no result."),
        ("d6\nIce\nGas", "needs 6 results, and there are 2"),
        ("99d6\n1 Ice\n2 Gas", "Line 1: A table cannot use 99d6"),
        ("d6-3\n1 Ice\n2 Gas", "less than 0"),
        ("5 or less Ice\n6-9 Ore\n10+ Gas", "Name them on its first line"),
        ("3-Jan\tIce\n6-Apr\tGas", "Line 1 begins with a date"),
        ("3 pirates\n2 guards\n7 rats", "begin each line with a dash"),
        ("Ice,1-2\nOre,3-4\nGas,6", "Nothing has 5, between lines 2 and 3."),
        ("Ice,1-2\nOre,3-4\nSlag\nGas,5-6", "Line 3 does not end with a number"),
        (
            "Finds\nWhen they\nsearch a wreck,\nroll here.\n1-3 Ice\n4-5 Ore\n6 Gas",
            "Line 5 begins a numbered",
        ),
        ("1-5 Ice\n6-5000 Gas", "Line 2 goes up to 5,000"),
        ("Ice\n" + "x" * 1001, "line 2 is too long"),
        ("Ice\n" * 1001, "1,000 rows at most"),
        ("".join(f"{2 * n + 1}. Ice\n" for n in range(9)), "There are 3 more."),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_by_its_line(text, message):
    with pytest.raises(Refused) as refusal:
        read_table(text)
    assert message in refusal.value.message


@pytest.mark.parametrize(
    "text",
    [
        "Ice,1-4\nGas,5-6",
        "Find,Roll\nIce,1-4\nGas,5-6",
        "Find;d6\nIce;1-4;\nGas;5-6;",
        '"Find","Roll"\n"Ice","1-4"\n"Gas","5-6"',
        "Gas, 5–6\nIce, 1–4",
        "Finds\nFind\tRoll\nIce\t1-4\nGas\t5-6",
        "Ice 1-4\nGas 5-6",
        "Ice: 1 to 4\nGas: 5 to 6",
        "Ice | 1-4\nGas | 5-6",
        "- Ice (1-4)\n- Gas (5-6)",
        "Ice ..... 1-4\nGas . . . 5-6",
        "d6\nIce 1-4\nGas 5+",
    ],
)
def test_ranges_may_end_the_lines(text):
    assert read(text) == "d6: 1–4 Ice / 5–6 Gas"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"Ice, dirty",1-5\n2 tons of gas,6', "d6: 1–5 Ice, dirty / 6 2 tons of gas"),
        ("Ice.,01-95\nGas!,96-00", "d100: 1–95 Ice. / 96–100 Gas!"),
        ("Find,2d2\nIce,2\nOre,3\nGas,4", "2d2: 2 Ice / 3 Ore / 4 Gas"),
        ("\n".join(f"Ice\t{n}" for n in range(2, 9)), "2d4: " + " / ".join(f"{n} Ice" for n in range(2, 9))),
        ("Deck 1\nDeck 2\nDeck 3", "d3: 1 Deck 1 / 2 Deck 2 / 3 Deck 3"),
        ("Pirates, 1-6\nGuards, 2-8", "d2: 1 Pirates, 1-6 / 2 Guards, 2-8"),
        ("Pirates\t1-6\nGuards\t2-8", "d2: 1 Pirates · 1-6 / 2 Guards · 2-8"),
        ("1 Pirates 1-2\n2 Guards 3-4", "d2: 1 Pirates 1-2 / 2 Guards 3-4"),
    ],
)
def test_numbers_at_the_ends_are_the_rolls_only_if_they_run_on(text, expected):
    assert read(text) == expected


def test_what_was_guessed_is_said():
    assert read_table("Ice 1-4\nGas 5-6").remarks == [
        "The numbers that end the lines were taken for the rolls."
    ]
    assert read_table("Finds\n1. Ice\n2. Ore\nGas").remarks == [
        "Line 1, “Finds”, was taken for a heading.",
        "Line 4 has no number, so it joined the row above.",
    ]
    assert read_table("d4\n1-4 Ice\n5 Gas").remarks == ["On d4, only a modifier can reach 1 row."]


def test_66_plain_lines_are_not_taken_for_two_digits():
    dice = read_dice(str(read_table("Ice\n" * 66).dice))
    assert (dice.sides, dice.digits) == (66, False)


PIECES = [*'0123456789-–+.:|\t\n\n\n d#*"', "00", "Ice", "d6\n", " or less", "\n1 ", "\n2. ", "---", "²"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_refused_or_gives_one_row_for_each_total(text):
    try:
        reading = read_table(text)
    except Refused:
        return
    for total in read_dice(str(reading.dice)).totals:
        assert sum(row.low <= total <= row.high for row in reading.rows) == 1
