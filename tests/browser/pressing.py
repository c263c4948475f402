"""How fast a test presses. The page tells a double press from two presses by `Date.now`."""

import time

# A test presses sooner than a person could think, so at each press the clock leaps ahead.
THOUGHTFUL = """{
    const now = Date.now;
    let lead = 0;
    const think = ({isTrusted}) => isTrusted && (lead = (now() - %d) * 1000);
    for (const press of ["pointerdown", "keydown"]) addEventListener(press, think, true);
    Date.now = () => window.stoppedClock ?? now() + lead;
}"""


def press_thoughtfully(context):
    context.add_init_script(THOUGHTFUL % (time.time() * 1000))


def press_hastily(page):
    """On this page and the next, each press comes straight after the last, until a `pause`."""
    page.add_init_script("window.stoppedClock = 0")
    page.evaluate("window.stoppedClock = 0")


def pause(page):
    page.evaluate("stoppedClock += 1000")


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Held:
    """Keeps requests on their way until they are let go."""

    def __init__(self, page, url):
        self.page, self.routes = page, []
        page.route(url, lambda route: self.routes.append(route))

    def wait(self):
        while not self.routes:
            self.page.wait_for_timeout(20)

    def let_go(self):
        self.wait()
        self.routes[0].continue_()


def requests_to(page, ending):
    """A list that grows with each POST to such an address."""
    sent = []
    page.on(
        "request",
        lambda request: (
            request.method == "POST" and request.url.endswith(ending) and sent.append(request)
        ),
    )
    return sent
