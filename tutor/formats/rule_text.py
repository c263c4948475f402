"""House rules as text: by key and value, or in the words that players use."""

import re
from functools import partial

from tutor.errors import BadInput
from tutor.formats.faults import given_twice, unclear
from tutor.formats.tokens import plain
from tutor.formats.vocabulary import SUIT_MARKS
from tutor.game.rule_sets import KITCHEN_TABLE
from tutor.game.rules import DEFAULT_RULES, Rules, parse_rules
from tutor.game.scoring import JACK_POINTS

EXAMPLE = "jack of diamonds, no passing, moon=subtract target=50"
YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
FILLERS = re.compile(
    "none|nothing|default|usual|standard|normal|the|a|and|but|plus|with|we|play|played|use"
    "|hearts|rules?|variant|version"
)
RULE_KEY = "|".join(DEFAULT_RULES.to_json())
RULE = re.compile(rf"(\b[a-z_]+(?= ?[=:])|\b(?:{RULE_KEY})\b)[ =:,;]+([\w-]+)")

DIAMOND = f"[{SUIT_MARKS['D']}]"
JACK_CARD = rf"(?:jack|j)(?:[ -]of)?[ -]?(?:diamonds?|d|{DIAMOND})|(?:diamond |{DIAMOND})(?:jack|j)"
JACK = rf"omnibus(?: hearts)?|{JACK_CARD}|jack"
QUEEN = rf"(?:the )?(?:queen(?: of spades)?|q[s{SUIT_MARKS['S']}])"
FIRST_TRICK = r"(?:on |in )?(?:the )?(?:(?:first|1st) trick|trick (?:1|one))"
MAY = r"(?:(?:can|may) be |are |is )?(?:allowed |ok |played |led )?"
PASS = r"pass(?:ing|es)?(?: order)?[ :=]+"
LEFT = r"(?:to the )?left"
# As in "JD = -10" and "the jack counts minus 10 points".
JACK_WORTH = re.compile(
    rf"(?<!\w)(?:{JACK})(?:[ =:(]|\b(?:is|counts?|scores?|worth|as|for|bonus|takes|off|minus)\b)*"
    r"(?:[-−–] ?)?(\+?\d+)(?: ?(?:points?|pts))?(?: off| bonus)?"
    rf"|[-−–] ?(\d+)(?: points)? for (?:the )?(?:{JACK})(?!\w)"
)
# After "key=", a "no" is that key's value.
NOT = r"(?<![=:])(?<![=:] )\b(?:no|not|without)\b (?:the |a )?"
ANSWER = rf"(?: ?[=:] ?| )({'|'.join(YES_OR_NO)})\b"

PHRASES = {
    r"(?:game |play |playing )?to (\d+)": r"target=\1",
    rf"{NOT}pass(?:ing|es)?|{PASS}(?:none|no|off)": "pass_order=none",
    rf"{PASS}left\W+(right|across)\W+(across|right)": r"pass_order=left-\1-\2",
    rf"(?:always|only) {PASS}{LEFT}": "pass_order=left",
    rf"(?:{PASS})?(?:(?:always|only) {LEFT}|{LEFT} (?:always|only))": "pass_order=left",
    rf"{PASS}(?:in |on )?every (?:round|hand)": "hold_round=no",
    rf"{QUEEN} (?:does not|doesn['’]t) break hearts": "queen_breaks_hearts=no",
    r"hearts (?:must|have to) be broken(?: first)?": "lead_hearts_any_time=no",
    r"hearts (?:need not|do(?: not|n['’]t) (?:need|have) to) be broken": "lead_hearts_any_time=yes",
    rf"{NOT}(?:breaking(?: of)?|need to break) hearts": "lead_hearts_any_time=yes",
    r"kitchen[ -]table": " ".join(f"{key}=yes" for key in KITCHEN_TABLE.changes()),
}
"""Patterns, and the keys and values that each stands for."""
SWITCHES = {
    "points_on_first_trick": rf"(?:points?|blood) {MAY}{FIRST_TRICK}(?: allowed| ok)?",
    "hold_round": r"(?:hold|keeper) (?:round|hand)s?",
    "lead_hearts_any_time": rf"(?:lead )?hearts {MAY}(?:at )?any ?time",
    "hearts_instead_of_queen": rf"(?:lead )?(?:a heart|hearts) instead of {QUEEN}",
    "queen_breaks_hearts": rf"{QUEEN} breaks hearts",
    "jack_of_diamonds": rf"(?:{JACK})(?: (?:is a )?bonus| counts)?",
}
"""Words that turn a rule on, unless a "no" comes before or after them."""
# A title may be "The jack of diamonds", and "Jack 10" may be a player's score.
STANDS_ALONE = re.compile(
    rf"omnibus|bonus|rule|\b(?:{JACK_CARD}).*\d|\d.*(?:{JACK_CARD})|(?<!the )jack.of.diamonds",
    re.IGNORECASE,
)


def format_rules(rules: Rules) -> str:
    """Those that are not the usual ones, as in "moon=subtract target=50"."""
    return " ".join(f"{key}={value}" for key, value in rules.changes().items()).lower()


def rule_values(text: str) -> dict[str, object]:
    """Raises BadInput unless every word is understood and `parse_rules` takes the values."""
    text = _by_key(" ".join(plain(text).lower().split()).lstrip(" :="))
    for word in re.findall(r"[^\W_]+", RULE.sub(" ", text)):
        if not FILLERS.fullmatch(word):
            raise unclear(word, EXAMPLE)
    values: dict[str, object] = {}
    for key, word in RULE.findall(text):
        value = int(word) if word.isdecimal() else YES_OR_NO.get(word, word)
        if values.setdefault(key, value) != value:
            raise given_twice(key)
    parse_rules(values)
    return values


def is_jack_line(line: str) -> bool:
    """Whether a line with no label holds nothing but rules, that of the J♦ among them."""
    if not STANDS_ALONE.search(line):
        return False
    try:
        return "jack_of_diamonds" in rule_values(line)
    except BadInput:
        return False


def _by_key(text: str) -> str:
    text = re.sub(r"^(?:variant|version|game) ?:(?! ?\d)", "", text)
    text = JACK_WORTH.sub(_jack_worth, re.sub(r"(?<=minus )ten\b", "10", text))
    for pattern, keyed in PHRASES.items():
        text = re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", f" {keyed} ", text)
    for key, pattern in SWITCHES.items():
        switch = rf"({NOT})?(?<!\w)(?:{key}(?! ?[=:])|{pattern})(?!\w)(?:{ANSWER})?"
        text = re.sub(switch, partial(_switched, key), text)
    return text


def _switched(key: str, said: re.Match[str]) -> str:
    is_on = YES_OR_NO.get(said[2], True) != bool(said[1])
    return f" {key}={'yes' if is_on else 'no'} "


def _jack_worth(said: re.Match[str]) -> str:
    worth = said[1] or said[2]
    if worth not in ("0", str(-JACK_POINTS)):
        raise BadInput("bad_rules", f"Here the J♦ counts either −{-JACK_POINTS} or nothing.")
    return f" jack_of_diamonds={'no' if worth == '0' else 'yes'} "
