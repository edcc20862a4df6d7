import pytest


@pytest.mark.parametrize("price", ["100000", "100,000", "100,000 credits", "100000 Cr."])
def test_a_price_is_read_as_it_is_printed(run, game, write, price):
    write("tug.yaml", f"craft: Tug\ntype: spaceship\nhull: 4D\ncost: {price}\n")
    run("rule tug damage drive")
    assert run("repairs tug --json").json["credits"] == 5000  # one speed level is 5%
