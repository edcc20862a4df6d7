"""Browsing and searching the charts."""

from typing import Any

from flask import Blueprint

from hullcode.api import charts, drafts, viewing
from hullcode.api.charts import ChartView
from hullcode.api.public import HullcodeError
from hullcode.errors import unknown
from hullcode.web import fields
from hullcode.web.fields import game
from hullcode.web.pages import page

routes = Blueprint("charts", __name__)


def _mentions(chart: ChartView, search: str) -> bool:
    rows = [text for row in chart["rows"] for text in (row["key"], row["text"], *row["cells"].values())]
    text = " ".join([chart["chart"], chart["title"], chart["about"], *rows]).casefold()
    return all(word in text for word in search.casefold().split())


@routes.get("/charts")
def browse() -> str:
    craft, wanted, search = fields.name("craft"), fields.name("chart"), fields.text("search")

    def gather() -> dict[str, Any]:
        every = {chart["chart"]: chart for chart in charts.charts(game(), craft)}
        if wanted and wanted not in every:
            raise HullcodeError(unknown("chart", wanted, every))
        found = [chart for _, chart in sorted(every.items()) if _mentions(chart, search)]
        groups: dict[str, list[ChartView]] = {}
        for chart in found:
            groups.setdefault(chart["chart"].rpartition(".")[0], []).append(chart)
        return {
            "groups": groups,
            "shown": [every[wanted]] if wanted else found,
            "wanted": wanted,
            "search": search,
            "craft": craft,
            "crafts": [card["craft"] for card in viewing.overview(game())["crafts"]],
            "files": drafts.own_files(game()),
        }

    return page("charts.html", gather)
