"""The ideas that the coach can name. Slugs are stored with verdicts, so they never change."""

from dataclasses import dataclass

LEVEL = "level"
GENERAL = "general"


@dataclass(frozen=True)
class Concept:
    """`question` is the first hint step, so it names no card to play."""

    slug: str
    name: str
    lesson: str
    area: str
    question: str


# fmt: off
_BY_AREA: dict[str, list[tuple[str, str, str, str]]] = {
    "passing": [
        ("pass-high-spades", "Pass the big spades", "passing-high-spades",
         "Look at your spades. If spades are led again and again, what will you have to play?"),
        ("keep-low-spades", "Keep your low spades", "passing-high-spades",
         "Someone may pass you a big spade. What would protect you then?"),
        ("count-the-guards", "Count the guards", "guards",
         "Count your low spades. How many spade leads could you sit through?"),
        ("pass-direction", "Mind who gets your pass", "pass-direction",
         "Who gets your cards, and do they usually play before you or after you?"),
        ("make-a-void", "Empty a suit", "making-a-void",
         "Is there a suit that you could run out of soon? What would that let you do?"),
        ("pass-high-hearts", "Pass the hearts that win tricks", "playing-hearts",
         "When hearts are led, could you stay under?"),
        ("pass-the-danger", "Find the weak suit", "planning",
         "Go through your suits. In which one would you find it hardest to lose a trick?"),
        ("keep-low-cards", "Low cards are your way out", "planning",
         "Which of your cards will let you lose tricks later, and which will not?"),
    ],
    "leading": [
        ("safe-lead", "Lead a card that loses", "safe-leads",
         "Which lead is most likely to be beaten by someone else?"),
        ("high-card-early", "Play high while it is safe", "safe-leads",
         "In which suit can everyone probably still follow? What could you get rid of there?"),
        ("lead-a-low-heart", "Let others win the hearts", "playing-hearts",
         "Which suit could you lead so that somebody else takes points?"),
        ("count-the-suit", "Count the suit", "counting",
         "Count what is still out in each suit. Which of your cards can still be beaten?"),
        ("dead-suit", "Leave a dead suit alone", "exit-cards",
         "Is there a suit that nobody else holds any more? Who would win it?"),
        ("mind-the-void", "Watch for voids", "voids",
         "Who has failed to follow a suit? What could they throw on this trick?"),
        ("remember-your-pass", "Remember what you passed", "voids",
         "Think back to the cards you passed. Which are still to be played, and by whom?"),
        ("read-the-pass", "Read the pass you got", "reading-the-pass",
         "Think about the cards you were passed. What might the giver be short of?"),
    ],
    "following": [
        ("duck", "Duck the trick", "ducking",
         "What could this trick cost whoever wins it?"),
        ("highest-loser", "Duck with your highest loser", "ducking",
         "If you lose this trick, which cards do you want to have left?"),
        ("clean-trick", "Use a clean trick", "clean-tricks",
         "Is this trick likely to hold points? What does that let you get rid of?"),
        ("win-high", "If you must win, win high", "position",
         "Can you really lose this trick? Which card would you rather have later?"),
        ("players-behind", "Mind who plays after you", "position",
         "Who still has to play to this trick, and what might they add to it?"),
        ("take-it-now", "Take a little to save a lot", "planning",
         "Look ahead. Is there a trick that you must win some time? When is it cheapest?"),
        ("keep-an-exit", "Keep a way out", "exit-cards",
         "Next time you win a trick, what will you lead to lose the one after?"),
        ("stay-off-lead", "Stay off the lead", "exit-cards",
         "If you won this trick, what would you lead next?"),
    ],
    "discarding": [
        ("discard-the-queen", "Throw the queen away", "discarding",
         "You cannot win this trick. Which card could cost you most if you kept it?"),
        ("discard-danger", "Throw your most dangerous card", "discarding",
         "You cannot win this trick. Which of your cards is likeliest to win a bad one later?"),
        ("discard-high-hearts", "Throw the hearts that win tricks", "playing-hearts",
         "You cannot win this trick. Which suit could force you to take points later?"),
    ],
    "queen": [
        ("queen-catcher", "Do not catch the queen", "queen-catchers",
         "Where could the queen of spades be, and could she land on this trick?"),
        ("shed-a-catcher", "Get rid of a queen catcher", "queen-catchers",
         "The queen of spades is still out. Which of your cards could catch her later?"),
        ("smoke-out", "Smoke out the queen", "smoking-out",
         "The queen of spades is still out. Can you make life hard for whoever holds her?"),
        ("drop-the-queen", "Drop the queen under a higher spade", "holding-the-queen",
         "Look at the card that is winning. Which of your cards fit under it?"),
        ("hold-the-queen", "Do not win your own queen", "holding-the-queen",
         "Who would win this trick after each of your cards, and what would be in it?"),
        ("keep-your-guards", "Keep your guards", "holding-the-queen",
         "Which of your cards is in most danger, and what is protecting it?"),
    ],
    "moon": [
        ("spot-the-shooter", "Do not help a shooter", "spotting-a-shooter",
         "Who has taken points so far? Could one player take them all?"),
        ("keep-a-stopper", "Keep a stopper", "stoppers",
         "If someone tried to take every point, how would you stop them?"),
        ("block-the-moon", "Pay to block the moon", "blocking-a-moon",
         "Could one player take every point? What would it cost you to stop that?"),
        ("shoot-the-moon", "Shoot the moon", "shooting-the-moon",
         "How many tricks could you win from here? Could anyone keep a point from you?"),
    ],
    "score": [
        ("aim-at-the-leader", "Aim at the low score", "low-score",
         "Look at the totals. Who is your real rival, and who would get these points?"),
        ("mind-the-finish", "Mind the end of the game", "near-100",
         "Look at the totals. Could the game end this round, and would you want it to?"),
        ("house-rules", "Play to the house rules", "house-rules",
         "This game has a house rule. Does it change anything here?"),
    ],
}
# fmt: on

CONCEPTS: dict[str, Concept] = {
    slug: Concept(slug, name, lesson, area, question)
    for area, rows in _BY_AREA.items()
    for slug, name, lesson, question in rows
}


def concepts_of_lesson(lesson: str) -> tuple[str, ...]:
    return tuple(slug for slug, concept in CONCEPTS.items() if concept.lesson == lesson)
