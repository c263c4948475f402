"""The glossary, the rules and the beginners' questions."""

from flask import Blueprint, render_template

from tutor.course.catalogue import site_course
from tutor.course.glossary import TermLinker
from tutor.web.lesson_page import rendered

blueprint = Blueprint("reference", __name__)


@blueprint.get("/glossary")
def glossary() -> str:
    return render_template("course/glossary.html", course=site_course())


@blueprint.get("/<any(rules, questions):name>")
def page(name: str) -> str:
    course = site_course()
    shown, linker = course.pages[name], TermLinker(course.glossary)
    text = rendered(shown.blocks, linker)
    return render_template("course/page.html", page=shown, text=text, terms=linker.used.values())
