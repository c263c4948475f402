"""The list of everything unfinished, and its first lines for other pages."""

from flask import Blueprint, render_template

from tutor.web.context import now
from tutor.web.paging import page_number
from tutor.web.unfinished import ON_OTHER_PAGES, Unfinished, unfinished
from tutor.web.visitor import current_learner

blueprint = Blueprint("unfinished", __name__)

A_PAGE = 20


@blueprint.app_template_global()
def latest_unfinished() -> Unfinished:
    return unfinished(current_learner(), now(), ON_OTHER_PAGES)


@blueprint.get("/unfinished")
def everything() -> str:
    page = page_number()
    found = unfinished(current_learner(), now(), A_PAGE, (page - 1) * A_PAGE)
    has_older = found.count > page * A_PAGE
    return render_template("unfinished/page.html", found=found, page=page, has_older=has_older)
