"""Any row that the equipment tables can hold."""

from hypothesis import strategies as st

from campaigns.engine.gear import CONCEALMENT, Gear
from campaigns.equipment.cells import BOUNDS, clashes, read_cells
from campaigns.equipment.layouts import LAYOUTS

FORMULAS = [
    "=1+1",
    "+1 sword",
    "-2",
    "@SUM(A1)",
    "'=1",
    "''-",
    "'Ace'",
    "#REF!",
    "#N/A",
    "_x000D_",
    'a;"b",\nc',
    "007",
]


def gear(game, names=None):
    layout = LAYOUTS[game]
    texts = st.sampled_from(FORMULAS) | st.text(max_size=20)
    cells = {column: st.integers(*bounds).map(str) for column, bounds in BOUNDS.items()} | {
        "name": texts if names is None else names | texts,
        "kind": st.sampled_from(["weapon", "armor", "shield", "gear"]),
        "damage": st.sampled_from(["2d6+1", "Str+d8", "d6+d4", "Str", "3", "1-3d6"]),
        "encumbrance": st.decimals(0, 2000, places=3).map(str),
        "cost": st.decimals(0, 10**9, places=2).map(str),
        "concealment": st.sampled_from(list(map(str, CONCEALMENT))),
        "range": st.sampled_from(["3/6/12", "Cone"]),
        "covers": st.sampled_from(["head", "torso", "arms, legs", "all"]),
        "min_strength": st.sampled_from(["d4", "d8", "d12"]),
        "skill": st.sampled_from(["Fighting", "Shooting", "Throwing"]),
        "blast": st.sampled_from(["small", "medium", "large", "cone"]),
        "heavy": st.sampled_from(["yes", "no"]),
        "sealed": st.sampled_from(["yes", "no"]),
        "air": st.sampled_from(["", "8", "0.5", "90 min", "7 min"]),
        "special": st.sampled_from(layout.specials),
        "age": texts,
        "notes": texts,
    }
    return (
        st.fixed_dictionaries(
            {"name": cells["name"]}, optional={column: cells[column] for column in layout.columns[1:]}
        )
        .map(lambda row: Gear(**{"name": "Thing"} | read_cells(row, layout, ".")[0]))
        .filter(lambda row: not clashes(row, game))
    )
