"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import base64
import io
import itertools
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from PIL import Image

from tutor.lab.browser import firefox_on_path, webkit_driver_on_path

PATIENCE_SECONDS = 90
ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf"
NEXT_PICTURE = """const frame = () => new Promise(done => requestAnimationFrame(done));
    return frame().then(frame).then(frame)"""
# Marionette turns off updates, telemetry and the like, but only once Firefox has started.
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.startup.page": 0,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # the site is at a number, so whatever remains finds no host
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class BrowserError(Exception):
    pass


def eventually(look, awaited):
    """The first true thing that `look` gives."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < give_up_at, f"Still waiting for {awaited}."
        time.sleep(0.05)
    return found


class Browser:
    """`send` takes a command by both its names: Marionette's, and its WebDriver route."""

    def __init__(self, send):
        self.send = send

    def goto(self, url):
        self.send("Navigate", "POST url", url=url)

    def run(self, script, *arguments):
        return self.send("ExecuteScript", "POST execute/sync", script=script, args=arguments)

    def find(self, selector):
        """Waits until it is shown."""
        shown = "return [...document.querySelectorAll(arguments[0])].find(e => e.checkVisibility())"
        return eventually(lambda: self.run(shown, selector), selector)

    def click(self, selector):
        element = self.find(selector)[ELEMENT_KEY]
        self.send("ElementClick", f"POST element/{element}/click", id=element)

    def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        self.send("PerformActions", "POST actions", actions=[keyboard])

    def resize(self, width, height):
        self.send("SetWindowRect", "POST window/rect", width=width, height=height)

    def screenshot(self):
        self.run(NEXT_PICTURE)
        encoded = self.send("TakeScreenshot", "GET screenshot", full=False)
        return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGB")


@contextmanager
def running(command, folder, environment=None, **options):
    """With `folder` as its home, and in a group of its own, so that its children end with it."""
    homes = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
    inherited = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    environment = inherited | dict.fromkeys(homes, str(folder)) | (environment or {})
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    command = [firefox_on_path(), "--headless", "--marionette", "--no-remote", "--profile", folder]
    port_file = folder / "MarionetteActivePort"
    with running(command, folder, {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}):
        port = eventually(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        with (
            socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS) as connection,
            connection.makefile("rb") as replies,
        ):

            def receive():
                digits = itertools.takewhile(bytes.isdigit, iter(lambda: replies.read(1), b""))
                return json.loads(replies.read(int(b"".join(digits))))

            def send(name, _route, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                if error:
                    raise BrowserError(f"{error['error']}: {error['message']}")
                return (result or {}).get("value")

            receive()  # its greeting
            send("NewSession", None)
            yield Browser(send)


@contextmanager
def virtual_screen(folder):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with running(command, folder, stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"


@contextmanager
def webkit(folder):
    """Its MiniBrowser has no background networking to turn off."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def request(method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", port, PATIENCE_SECONDS)) as connection:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise BrowserError(f"{value['error']}: {value['message']}")
        return value

    def is_listening():
        with suppress(ConnectionError):
            return request("GET", "/status")

    command = [webkit_driver_on_path(), f"--port={port}"]
    with (
        virtual_screen(folder) as display,
        running(command, folder, {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}),
    ):
        eventually(is_listening, "WebKitWebDriver")
        session = request("POST", "/session", {"capabilities": {}})["sessionId"]

        def send(_name, route, **parameters):
            method, path = route.split()
            return request(method, f"/session/{session}/{path}", parameters)

        yield Browser(send)
