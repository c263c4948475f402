"""Sets up a game through the API with the browser's own cookie, and opens it on the table."""

from tests.api import first_legal
from tests.browser.table_driver import TableDriver

CLUBS, DIAMONDS, HEARTS, SPADES = (
    "...AKQJT98765432",
    "..AKQJT98765432.",
    ".AKQJT98765432..",
    "AKQJT98765432...",
)
# With a whole suit each and no pass, whoever has the clubs takes every trick.
SOUTH_SHOOTS = {"deal": f"S:{CLUBS} {DIAMONDS} {HEARTS} {SPADES}", "direction": "hold"}
EAST_SHOOTS = {"deal": f"S:{DIAMONDS} {SPADES} {HEARTS} {CLUBS}", "direction": "hold"}
# East has the 2♣, and South must follow with the 5♣, 9♣ or K♣.
MIXED_DEAL = "S:AQ3.K72.JT64.K95 K84.AT53.Q83.AJ7 J952.Q96.A72.T86 T76.J84.K95.Q432"
EAST_LEADS = {"deal": MIXED_DEAL, "direction": "hold"}
PHONE = {"width": 360, "height": 640}


class GameDriver(TableDriver):
    def __init__(self, page, **settings):
        super().__init__(page)
        self.page = page
        self.token = page.request.get("/api/session").json()["csrf_token"]
        usual = {"coach_mode": "feedback", "pace": "fast", "voice": "full"}
        self.post("/api/settings", usual | settings)

    def post(self, url, body):
        response = self.page.request.post(url, data=body, headers={"X-CSRFToken": self.token})
        assert response.ok, response.text()
        return response.json()

    def new(self, **body):
        self.id = self.post("/api/games", {"level": "beginner", **body})["id"]
        return self

    def daily(self):
        table = self.page.request.post("/daily", headers={"X-CSRFToken": self.token})
        self.id = table.url.rpartition("/")[2]
        return self

    def stored(self, route=""):
        return self.page.request.get(f"/api/games/{self.id}{route}").json()

    def send(self, route, game, **body):
        return self.post(f"/api/games/{self.id}/{route}", {"version": game["version"], **body})

    def advance(self, until):
        """Plays behind the table's back, round after round, up to a game that `until` accepts."""
        game = self.stored()
        for _ in range(400):
            if until(game):
                return game
            if game["legal"]:
                game = self.send("moves", game, cards=first_legal(game))
            else:
                game = self.send("next", game) if game["can_deal"] else self.new().stored()
        raise AssertionError("The position never came up.")

    def advance_to_mistake(self, grades=("blunder",)):
        """Stops at a turn with a mistake that the coach can explain, and gives its verdict."""

        def mistakes(game):
            options = self.stored("/hint")["options"] if game["phase"] == "play" else []
            return [each for each in options if each["teachable"] and each["grade"] in grades]

        return mistakes(self.advance(mistakes))[0]

    def open(self):
        self.page.goto(f"/games/{self.id}")
        self.wait_ready()
        return self

    def my_cards_played(self):
        return [card for seat, card in self.stored()["view"]["plays"] if seat == "S"]

    def heard(self):
        return self.page.locator("#announcements p").all_text_contents()

    def play_out(self, play=None):
        """Plays the first legal card on every turn, up to the scores."""
        self.wait_ready()
        while self.root.get_attribute("data-state") == "ready":
            (play or self.move)(self.legal()[0])
            self.wait_ready()


def cards_left(count):
    return lambda game: len(game["view"]["hand"]) == count
