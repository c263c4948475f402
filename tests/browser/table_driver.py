"""Plays on a table in the browser, as a person would."""

from playwright.sync_api import expect

PATIENCE_MS = 90_000  # the advisor may be compiling
# Escape skips the pauses between cards, and received cards are taken.
SETTLE = """table => new Promise(done => {
    const look = () => {
        const isAsked = table.querySelector(".actions .decide");
        if (isAsked || ["ready", "idle"].includes(table.dataset.state)) return done();
        table.querySelector(".confirm.accept")?.click();
        dispatchEvent(new KeyboardEvent("keydown", {key: "Escape"}));
        setTimeout(look, 25);
    };
    look();
    setTimeout(done, %d);
})"""


class TableDriver:
    def __init__(self, scope):
        self.root = scope.locator(".table:visible").first
        self.coach = self.root.locator(".coach")
        self.prompt = self.root.locator(".prompt")
        self.confirm = self.root.locator(".confirm")

    def card(self, card):
        return self.root.locator(f".hand [data-card='{card}']")

    def cards(self, selector=".hand [data-card]"):
        return self.root.locator(selector).evaluate_all("all => all.map(c => c.dataset.card)")

    def legal(self):
        return self.cards(".hand [data-card]:not(.dimmed)")

    def selected(self):
        return self.cards(".hand .selected[data-card]")

    def trick(self):
        return self.cards(".played[data-card]")

    def button(self, name):
        return self.root.locator(".actions").get_by_text(name, exact=True)

    def wait_ready(self):
        """Until the table wants a move, asks a question or has nothing more to show."""
        expect(self.root).to_be_visible(timeout=PATIENCE_MS)
        self.root.evaluate(SETTLE % PATIENCE_MS)

    def move(self, *cards):
        """Play a card or pass three, with the mouse."""
        self.wait_ready()
        if len(cards) == 1:
            self.card(cards[0]).click()
            return
        for card in sorted(set(cards) ^ set(self.selected()), key=lambda card: card in cards):
            self.card(card).click()
        self.confirm.click()
