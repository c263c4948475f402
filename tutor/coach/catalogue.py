"""The ideas that the coach can name. Slugs are stored with verdicts, so they never change."""

from dataclasses import dataclass

LEVEL = "level"
GENERAL = "general"


@dataclass(frozen=True)
class Concept:
    """`praise` is a sound move's short line. `question`, the first hint step, names no card."""

    slug: str
    name: str
    lesson: str
    area: str
    praise: str
    question: str

    @property
    def needs_jack(self) -> bool:
        """It comes up only where the jack of diamonds counts."""
        return self.area == "jack"


# fmt: off
_BY_AREA: dict[str, list[tuple[str, str, str, str, str]]] = {
    "passing": [
        ("pass-high-spades", "Pass the big spades", "passing-high-spades",
         "Gets rid of a spade that could catch the queen.",
         "Look at your spades. If spades are led again and again, what will you have to play?"),
        ("keep-low-spades", "Keep your low spades", "passing-high-spades",
         "Keeps a low spade for protection.",
         "Someone may pass you a big spade. What would protect you then?"),
        ("count-the-guards", "Count the guards", "guards",
         "Judges your big spades by their guards.",
         "Count your low spades. How many spade leads could you sit through?"),
        ("pass-direction", "Mind who gets your pass", "pass-direction",
         "Suits the direction of the pass.",
         "Who gets your cards, and do they usually play before you or after you?"),
        ("make-a-void", "Empty a suit", "making-a-void",
         "Works towards an empty suit.",
         "Is there a suit that you could run out of soon? What would that let you do?"),
        ("pass-high-hearts", "Pass the hearts that win tricks", "playing-hearts",
         "Gets rid of hearts that could win tricks.",
         "When hearts are led, could you stay under?"),
        ("pass-the-danger", "Find the weak suit", "planning",
         "Deals with your weak suit.",
         "Go through your suits. In which one would you find it hardest to lose a trick?"),
        ("keep-low-cards", "Low cards are your way out", "planning",
         "Keeps a low card for losing tricks.",
         "Which of your cards will let you lose tricks later, and which will not?"),
    ],
    "leading": [
        ("safe-lead", "Choose the safer lead", "safe-leads",
         "Keeps you from the riskier lead.",
         "Which lead is most likely to be beaten by someone else?"),
        ("high-card-early", "Spend a risky card early", "safe-leads",
         "Gets a card out before it turns costly.",
         "In which suit can everyone probably still follow? What could you get rid of there?"),
        ("lead-a-low-heart", "Let others win the hearts", "playing-hearts",
         "Lets someone else win the hearts.",
         "Which suit could you lead so that somebody else takes points?"),
        ("count-the-suit", "Count the suit", "counting",
         "Steers clear of a lead that has turned risky.",
         "Count what is left in each suit. Which of your cards can still be beaten?"),
        ("dead-suit", "Leave a dead suit alone", "exit-cards",
         "Leaves alone a suit that only you hold.",
         "Is there a suit that nobody else holds any more? Who would win it?"),
        ("mind-the-void", "Watch for voids", "voids",
         "Allows for a player who is out of a suit.",
         "Who has failed to follow a suit? What could they throw on this trick?"),
        ("remember-your-pass", "Remember what you passed", "voids",
         "Makes use of what you passed.",
         "Think back to the cards you passed. Which are still to be played, and by whom?"),
        ("read-the-pass", "Read the pass you got", "reading-the-pass",
         "Heeds the warning in the pass you got.",
         "Think about the cards you were passed. What might the giver be short of?"),
    ],
    "following": [
        ("duck", "Duck the trick", "ducking",
         "Stays clear of the points.",
         "What could this trick cost whoever wins it?"),
        ("highest-loser", "Duck with your highest loser", "ducking",
         "Loses the trick and saves a lower card.",
         "If you lose this trick, which cards do you want to have left?"),
        ("clean-trick", "Use a clean trick", "clean-tricks",
         "Makes use of a cheap trick.",
         "Is this trick likely to hold points? What does that let you get rid of?"),
        ("win-high", "If you must win, win high", "position",
         "Sheds a high card and keeps the lower one.",
         "Can you really lose this trick? Which card would you rather have later?"),
        ("players-behind", "Mind who plays after you", "position",
         "Allows for the players after you.",
         "Who still has to play to this trick, and what might they add to it?"),
        ("take-it-now", "Take a little to save a lot", "planning",
         "Pays now to save more later.",
         "Look ahead. Is there a trick that you must win some time? When is it cheapest?"),
        ("keep-an-exit", "Keep a way out", "exit-cards",
         "Saves a low card as a way out.",
         "Next time you win a trick, what will you lead to lose the one after?"),
        ("stay-off-lead", "Stay off the lead", "exit-cards",
         "Tries to leave the lead to someone else.",
         "If you won this trick, what would you lead next?"),
    ],
    "discarding": [
        ("discard-the-queen", "Throw the queen away", "discarding",
         "Gets rid of the queen.",
         "You cannot win this trick. Which card could cost you most if you kept it?"),
        ("discard-danger", "Throw your most dangerous card", "discarding",
         "Gets rid of a card that could cost you later.",
         "You cannot win this trick. Which of your cards is likeliest to win a bad one later?"),
        ("discard-high-hearts", "Throw the hearts that win tricks", "playing-hearts",
         "Gets rid of a heart that could win a trick.",
         "You cannot win this trick. Which suit could force you to take points later?"),
    ],
    "queen": [
        ("queen-catcher", "Do not catch the queen", "queen-catchers",
         "Keeps your big spade away from the queen.",
         "Where could the queen of spades be, and could she land on this trick?"),
        ("shed-a-catcher", "Get rid of a queen catcher", "queen-catchers",
         "Gets rid of a spade that could catch the queen.",
         "Someone else has the queen of spades. Which of your cards could win her later?"),
        ("smoke-out", "Smoke out the queen", "smoking-out",
         "Puts pressure on whoever holds the queen.",
         "Someone else has the queen of spades. Can you make life hard for them?"),
        ("drop-the-queen", "Drop the queen under a higher spade", "holding-the-queen",
         "Takes the chance to lose the queen.",
         "Look at the card that is winning. Which of your cards fit under it?"),
        ("hold-the-queen", "Do not win your own queen", "holding-the-queen",
         "Avoids winning your own queen.",
         "Who would win this trick after each of your cards, and what would be in it?"),
        ("keep-your-guards", "Keep your guards", "holding-the-queen",
         "Saves the guards for your big spade.",
         "Which of your cards is in most danger, and what is protecting it?"),
    ],
    "moon": [
        ("spot-the-shooter", "Do not help a shooter", "spotting-a-shooter",
         "Makes life harder for a shooter.",
         "Who has taken points so far? Could one player take them all?"),
        ("keep-a-stopper", "Keep a stopper", "stoppers",
         "Guards against a moon.",
         "If someone tried to take every point, how would you stop them?"),
        ("block-the-moon", "Pay to block the moon", "blocking-a-moon",
         "Stands in the way of a moon.",
         "Could one player take every point? What would it cost you to stop that?"),
        ("shoot-the-moon", "Shoot the moon", "shooting-the-moon",
         "Plays for the moon.",
         "How many tricks could you win from here? Could anyone keep a point from you?"),
    ],
    "score": [
        ("aim-at-the-leader", "Aim at the low score", "low-score",
         "Sends points to your real rival.",
         "Look at the totals. Who is your real rival, and who would get these points?"),
        ("mind-the-finish", "Mind the end of the game", "near-100",
         "Plays with the end of the game in mind.",
         "Look at the totals. Could the game end this round, and would you want it to?"),
        ("house-rules", "Play to the house rules", "house-rules",
         "Allows for this game's house rules.",
         "This game has a rule of its own. Does it change anything here?"),
    ],
    "jack": [
        ("win-the-jack", "Win the jack", "winning-the-jack",
         "Plays to win the jack.",
         "Where is the jack of diamonds, and how could he end up in a trick of yours?"),
        ("keep-a-jack-catcher", "Keep a catcher for the jack", "winning-the-jack",
         "Keeps a way to catch the jack.",
         "Someone else has the jack of diamonds. What would you need to win him?"),
        ("guard-the-jack", "Guard your jack", "winning-the-jack",
         "Keeps the diamonds that guard your jack.",
         "What can still beat your jack of diamonds, and can you wait until it has gone?"),
        ("pass-or-keep-the-jack", "Keep the jack, or pass him", "passing-with-the-jack",
         "Judges your jack by your other diamonds.",
         "Look at your diamonds. How likely is your jack to win a trick?"),
    ],
}
# fmt: on

CONCEPTS: dict[str, Concept] = {
    slug: Concept(slug, name, lesson, area, praise, question)
    for area, rows in _BY_AREA.items()
    for slug, name, lesson, praise, question in rows
}
