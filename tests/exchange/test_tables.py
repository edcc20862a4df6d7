import json

import pytest

import hullcode
from hullcode import Given, HullcodeError

LEAKS = {"1-3": "A drip", "4-5": "A stream, a cold one", "6": "A flood"}
FORMS = {
    "comma.csv": 'd6,Result\n1-3,A drip\n4-5,"A stream, a cold one"\n6,A flood\n',
    "spaced.csv": '1-3,   A drip\n4-5,   "A stream, a cold one"\n6,     A flood\n',
    "semicolon.csv": "sep=;\nRoll;Effect\n1-3;A drip\n4-5;A stream, a cold one\n6;A flood\n;\n",
    "pipe.csv": "01-03|A drip\n04-05|A stream, a cold one\n06|A flood",
    "titled.tsv": "Leaks\n\n1d6 \tLeak\n1–3 \tA drip\n4–5 \tA stream, a cold one\n6 \tA flood\n",
    "last.csv": "Result;d6\nA drip;1-3\nA stream, a cold one;4-5\nA flood;6\n",
    "weights.csv": "Result;Weight\nA drip;3\nA stream, a cold one;2\nA flood;1\n",
    "fenced.txt": "```csv\nd6;Leak\n1-3;A drip\n4-5;A stream, a cold one\n6;A flood\n```\n",
    "pasted.txt": "Leaks\n1-3 A drip\n4-5. A stream, a cold one\n6) A flood\n",
    "pandoc.md": "Prose.\n\n: Leaks\n\n| Die | Leak |\n|:-:|---|\n| 1--3 | A **drip** |\n"
    "| 4--5 | A stream, a cold one |\n| 6 | [A flood](flood.md) |\n",
    "obsidian.md": "---\ntag: x\n---\n# Leaks\n| dice: 1d6 | Result |\n|--|--|\n|1-3|A drip|\n"
    "|4-5|A stream,<br>a cold one|\n|6|A flood|",
    "empty-head.md": "| | |\n|-|-|\n| d6 | Leak |\n1-3 | A drip\n4-5 | A stream, a cold one\n6 | A flood",
    "beside.md": "| d6 | Leak | d6 | Leak |\n|-|-|-|-|\n| 1-3 | A drip | 6 | A flood |\n"
    "| 4-5 | A stream, a cold one | | |",
    "across.md": "| 1-3 | 4-5 | 6 |\n|-|-|-|\n| A drip | A stream, a cold one | A flood |",
    "page.html": "<h1>Leaks</h1><table><tr><th>d6<th>Leak<tr><td>1-3<td><p>A drip</p><tr><td>4-5<td>A stream,<br>"
    "a cold one<tr><td>6<td>A flood</table>",
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_chart(read, name):
    (chart,), _ = read(FORMS[name], name)
    assert (chart["roll"], chart["rows"]) == ("1D", LEAKS)


@pytest.mark.parametrize(
    ("text", "roll", "keys", "doubt"),
    [
        ("d100,R\n01-90,a\n91-00,b", "d100", ["1-90", "91-100"], ""),
        ("1-9,a\n0,b", "d10", ["1-9", "10"], "names no dice"),
        ("2,a\n3-11,b\n12,c", "2D", ["2", "3-11", "12"], "names no dice"),
        ("11-36,a\n41-66,b", "d66", ["11-36", "41-66"], "names no dice"),
        ("d6/d12,R\n1-6,a\n7-12,b", "d12", ["1-6", "7-12"], "names no dice"),
        ("1d3-2,R\n−1,a\n0,b\n1,c", "d3-2", ["-1", "0", "1"], ""),
        ("0-6,a\n7+,b", None, ["0-6", "7+"], "only be looked up"),
        ("%,R\n7,a\n93,b", "d100", ["1-7", "8-100"], ""),
        ("Chance,R\n12.5%,a\n87.5%,b", "d200", ["1-25", "26-200"], ""),
        ("%,R\n30,a\n30,b", "d60", ["1-30", "31-60"], "add up to 60%"),
        ("Weight,R\n60,a\n6,b", "d198", ["1-180", "181-198"], "same odds"),
        ("d6,R\n1-2,a\n5-6,b", "1D", ["1-2", "5-6", "3-4"], "no row covers 3-4"),
        ("d6,R\n1-6,a\n7+,b", "1D", ["1-6", "7+"], "cannot roll 7+"),
        ("Fog\nRain\nHail", "d3", ["1", "2", "3"], "equal chances"),
    ],
)
def test_dice_and_keys(bring, text, roll, keys, doubt):
    (chart,), doubts = bring(text, "table.csv")
    assert (chart.get("roll"), list(chart["rows"])) == (roll, keys)
    assert [doubt in each for each in doubts] == [True] * bool(doubt)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2d6,R\n0-6,a\n6-12,b", r"t.csv:3:1: rows 0-6 \(line 2\) and 6-12 \(line 3\) both cover 6"),
        ("d6,R\n3-Jan,a\n4,b\n5,c\n6,d", "t.csv:2:1: a spreadsheet has made the date 3-Jan"),
        ("d6,R\n1-3,a\nfour,b\n5-6,c", 't.csv:3:1: "four" is not a roll'),
        ('d6,R\n1-3,"a\n4-6,b\n', "t.csv:2:1: a cell that starts with"),
        ("", "found nothing to import"),
    ],
)
def test_what_cannot_be_a_table(bring, here, text, message):
    with pytest.raises(HullcodeError, match=message):
        bring(text, "t.csv")
    assert not (here / "charts" / "t.yaml").exists()


def test_columns(bring):
    (chart,), _ = bring("d6,Result,Time lost,do\n1-5,A snag,1 hour,x\n6,Clear,,\n", "t.csv")
    assert chart["rows"] == {"1-5": {"text": "A snag", "time_lost": "1 hour", "do_3": "x"}, "6": "Clear"}


def test_tables_amid_prose_and_side_by_side(bring):
    charts, doubts = bring(
        """
        # Weather
        Roll twice.

        | d2 | Wind | d2 | Sky |
        |-|-|-|-|
        | 1 | Calm | 1 | Clear |
        | 2 | Gale | 2 | Dark |

        ## Prices
        | Item | Price |
        |-|-|
        | Rope | cheap |
        """,
        "notes.md",
    )
    assert [(c["chart"], c["rows"]) for c in charts] == [
        ("wind", {"1": "Calm", "2": "Gale"}),
        ("sky", {"1": "Clear", "2": "Dark"}),
    ]
    assert "Prices: no column holds rolls" in doubts[0]


def test_a_table_never_changes_a_shipped_chart(bring, game):
    before = hullcode.show(game, "collision")
    assert bring("d2,R\n1,a\n2,b", "collision.csv")[0][0]["chart"] == "collision-2"
    assert hullcode.show(game, "collision") == before


def result(low, high, **fields):
    return {"range": [low, high], "weight": 1, **fields}


def table(name, formula, *results, **fields):
    return json.dumps({"name": name, "formula": formula, "results": results, **fields})


VERSIONS = {
    9: ({"type": 0, "text": "<b>Quiet</b>"}, {"type": 1, "text": "Pests", "collection": "RollTable", "resultId": "x"}),
    11: ({"type": 0, "text": "Quiet"}, {"type": 1, "text": "Pests", "documentCollection": "RollTable"}),
    12: ({"type": "text", "text": "Quiet"}, {"type": "pack", "text": "Pests", "documentCollection": "world.stuff"}),
    13: (
        {"type": "text", "name": "", "description": "<p>Quiet</p>"},
        {"type": "document", "name": "Old name", "documentUuid": "RollTable.pests1"},
    ),
    "in text": ({"type": 0, "text": "Quiet"}, {"type": 0, "text": "See @UUID[RollTable.pests1]{vermin}"}),
}


@pytest.mark.parametrize("version", VERSIONS)
def test_foundry_tables_roll_on_each_other(game, write, version):
    plain, link = VERSIONS[version]
    outer = write("a.json", table("Hold", "1d4", result(1, 3, **plain), result(4, 4, **link)))
    inner = write("b.json", table("Pests", "d2", result(1, 1, text="Rats"), result(2, 2, text="Moths"), _id="pests1"))
    assert hullcode.import_files(game, [outer, inner])["doubts"] == []
    assert hullcode.roll(game, "hold", Given(("2",)))["text"] == "Quiet"
    assert hullcode.roll(game, "hold", Given(("4", "2")))["trace"][-1]["text"] == "2: Moths"


def test_csv_tables_roll_on_each_other(game, write):
    hullcode.import_files(game, [write("a.csv", "1,Ow /rollon(limb)\n2,Fine"), write("d2-limb.csv", "1,Arm\n2,Leg")])
    assert hullcode.roll(game, "a", Given(("1", "2")))["trace"][-1]["text"] == "2: Leg"


def test_a_link_that_leads_nowhere_is_named(bring):
    (chart,), doubts = bring(table("Hold", "1", result(1, 1, **VERSIONS[11][1])), "t.json")
    assert chart["rows"] == {"1": "Roll on Pests"}
    assert '"Pests", which is not here' in doubts[0]


def test_tables_that_only_roll_on_each_other_are_refused(bring, here):
    link = {"type": 1, "documentCollection": "RollTable"}
    loop = table("A", "1", result(1, 1, text="B", **link)) + "\n" + table("B", "1", result(1, 1, text="A", **link))
    with pytest.raises(HullcodeError, match="nothing was imported"):
        bring(loop, "pack.db")
    assert not (here / "charts" / "a.yaml").exists()


def test_overlapping_ranges_are_all_drawn(bring, game):
    bring(table("Hive", "1d20", result(20, 20, text="A queen"), result(1, 20, text="[[1d10]] bees")), "t.json")
    assert hullcode.roll(game, "hive", Given(("20",)))["text"] == "1d10 bees / A queen"


@pytest.mark.parametrize(
    ("formula", "ranges", "chance"),
    [
        ("10*1d6+1d6", [(11, 16), (21, 66)], 1 / 6),
        ("(1d6 * 10) + 1d6", [(11, 16), (21, 66)], 1 / 6),
        ("d44", [(1, 11), (12, 44)], 1 / 4),
        ("1d101", [(1, 50), (51, 100)], 1 / 2),
        ("2d6", [(2.0, 2.0), (3, 12)], 1 / 36),
        ("", [(1, 1), (2, 5)], 1 / 5),
    ],
)
def test_foundry_formulas_keep_their_odds(bring, rows_of, formula, ranges, chance):
    bring(table("T", formula, *(result(*ends, text="x") for ends in ranges)), "t.json")
    assert rows_of("t")[0][2] == round(chance, 6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table("T", "1d2", "abc", "def"), "only their ids"),
        (table("T", "1d2", {"text": "x"}), "result 1 has no range"),
        ('{"name": "An actor"}', "not a Foundry RollTable"),
        ('{"name": "T",\n "results": [', "t.json:2:14: this is not whole JSON"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(5),
)
def test_json_that_is_no_table(bring, text, message):
    with pytest.raises(HullcodeError, match=message):
        bring(text, "t.json")


def test_a_thousand_rows(bring, game):
    bring("d1000,Result\n" + "".join(f"{n},Thing {n}\n" for n in range(1, 1001)), "big.csv")
    assert hullcode.look(game, "big", 777)["text"] == "Thing 777"


def test_a_code_block_hides_no_table_after_it(read):
    (chart,), _ = read("```{=latex}\n\\relax\n```\n\n| d2 | Sky |\n|-|-|\n| 1 | Clear |\n| 2 | Dark |", "notes.md")
    assert chart["rows"] == {"1": "Clear", "2": "Dark"}
