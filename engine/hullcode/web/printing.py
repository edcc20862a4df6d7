"""The GM screen and a craft's sheet, for paper."""

from flask import Blueprint

from hullcode.api import exchange
from hullcode.api.scene import roster
from hullcode.web import fields
from hullcode.web.fields import game
from hullcode.web.pages import page

routes = Blueprint("printing", __name__)


@routes.get("/print")
def preview() -> str:
    craft = fields.name("craft")
    return page("print.html", lambda: {"crafts": roster(game()), "craft": craft})


@routes.get("/print/paper")
def paper() -> str:
    craft = fields.name("craft")
    return exchange.sheet_html(game(), craft) if craft else exchange.screen_html(game())
