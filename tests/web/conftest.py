import html
import re
import time

import pytest

from hullcode.web.server import create_app


@pytest.fixture
def client(game):
    app = create_app(game)
    app.testing = True  # so that a fault of ours is raised, not turned into a page
    yield app.test_client()
    for run, _ in app.config["RUNS"].values():
        run.cancel()


@pytest.fixture
def read():
    """A response as a GM reads it: without its tags."""
    return lambda response: " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


@pytest.fixture
def finished(client):
    """Follow a run to its end."""

    def finished(response):
        while running := re.search(r'class="running" method="post" action="([^"]+)"', response.text):
            time.sleep(0.05)
            response = client.get(running[1])
        return response

    return finished


@pytest.fixture
def sabotage(write):
    """A house action with a roll and a choice, which no edit to the shipped rules can disturb."""
    write("campaign.yaml", "campaign: Test\nrules: [rancor-pit, saboteur]\n")
    write(
        "variants/saboteur.yaml",
        """
        variant: saboteur
        extends: rancor-pit
        for: spaceship
        actions:
          sabotage:
            help: A stowaway gets to work
            takes:
              skill:
                type: dice
                needed: yes
                help: The stowaway's skill
            do: |
              let effort be roll skill
              say "The stowaway rolls {effort}"
              choose gun from weapons asking "Which weapon?"
              damage gun
        """,
    )
