import re

import hullcode
from hullcode.api.scene import chart_book


def test_rows_show_their_chances(client, read):
    shown = read(client.get("/charts?chart=cargo-mishap"))
    assert "1-3 A crate breaks loose 50.0% 4-5 The hold loses pressure 33.3% 6 The spice catches fire 16.7%" in shown


def test_a_margin_chart_has_the_chances_of_the_opposed_roll(game):
    plain = hullcode.Game(game.folder, options={"wild_die": "no"})
    rows = chart_book(plain, damage="1D", resistance="1D")["spaceship.damage"]["rows"]
    # Of the 36 pairs of faces, 6 + 5 + 4 + 3 differ by 0 to 3, and 2 + 1 by more.
    assert [round(36 * row["chance"], 9) for row in rows] == [18, 3, 0, 0, 0]


def test_search_reads_the_rows(client, read):
    shown = read(client.get("/charts?search=SPICE fire"))
    assert "1 found" in shown and "The spice catches fire" in shown
    assert "No chart mentions" in read(client.get("/charts?search=bantha"))


def test_overridden_rows_are_marked_with_their_place(client, write, read):
    assert "overridden" not in read(client.get("/charts?chart=spaceship.damage"))
    write("campaign.yaml", "campaign: Test\nrules: [rancor-pit, gentle]\n")
    shown = read(client.get("/charts?chart=spaceship.damage"))
    assert re.findall(r"(\S+) Crippled, but in one piece overridden (\S+):", shown) == [
        ("16-19", "variants/gentle.yaml")
    ]


def test_a_chart_can_be_rolled(client, read, write):
    write("charts/sure.yaml", "chart: sure\nroll: 1D\nrows:\n  1-6: It happens\n")
    assert "1-6: It happens" in read(client.post("/charts/roll?chart=sure"))
