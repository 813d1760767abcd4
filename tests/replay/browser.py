"""Drives headless Chromium by its DevTools pipe. Mark the tests that use it `needs("chromium")`.

Keys, clicks and touches go in as real input: one made by a script presses no button.
"""

import base64
import json
import os
import select
import subprocess
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).parent
DESKTOP, PHONE = (1280, 800), (375, 667)
KEY_CODES = {" ": 32, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39}
SHIFT = 8
PATIENCE = 90  # Seconds.
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]


@contextmanager
def chromium(profile):
    # It reads its commands from descriptor 3 and answers on 4.
    shell = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >&2', "sh"]
    command = [*shell, *FLAGS, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Tab(process)
        finally:
            process.terminate()


def run_in_page(page, script, virtual_time=True):
    """What `script` returns, in a browser of its own."""
    with chromium(page.parent / "chromium-profile") as tab:
        tab.open(page, virtual_time=virtual_time)
        return tab.run(script)


class Tab:
    def __init__(self, process):
        self._process, self._unread, self._calls, self._session = process, b"", 0, {}
        self._loads = 0
        targets = self.call("Target.getTargets")["targetInfos"]
        target = next(each["targetId"] for each in targets if each["type"] == "page")
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        self.call("Page.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def open(self, page, fragment="", screen=DESKTOP, virtual_time=True):
        """On the virtual clock, time stands still until a script calls `wait(ms)`."""
        self._phone = phone = screen == PHONE
        size = {"width": screen[0], "height": screen[1], "deviceScaleFactor": 2 if phone else 1}
        self.call("Emulation.setDeviceMetricsOverride", mobile=phone, **size)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone)
        source = (HERE / "probe.js").read_text()
        if virtual_time:
            source += "stopClock();"
        script = self.call("Page.addScriptToEvaluateOnNewDocument", source=source)
        # The query makes it a new load, even if only the fragment differs from the last.
        loads = self._loads
        self.call("Page.navigate", url=f"{page.resolve().as_uri()}?{self._calls}{fragment}")
        while self._loads == loads:
            self._receive()
        self.call("Page.removeScriptToEvaluateOnNewDocument", **script)

    def run(self, script):
        """What `script`, the body of an async function, returns. It can use probe.js.

        Any error on the page so far fails the test.
        """
        code = f"(async () => {{{script}}})().then((value) => [value, pageErrors])"
        reply = self.call(
            "Runtime.evaluate", expression=code, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in reply, reply
        value, errors = reply["result"]["value"]
        assert errors == []
        return value

    def get(self, expression):
        return self.run(f"return {expression};")

    def press(self, key, shift=False):
        """Returns the step that is then shown."""
        modifiers = SHIFT if shift else 0
        event = {"key": key, "windowsVirtualKeyCode": KEY_CODES[key], "modifiers": modifiers}
        self.call("Input.dispatchKeyEvent", type="keyDown", text=" " if key == " " else "", **event)
        self.call("Input.dispatchKeyEvent", type="keyUp", **event)
        return self.get("stepShown()")

    def click(self, selector, across=0.5, down=0.5):
        """With a finger on a phone. The place is given in fractions of the element."""
        place = self.get(f"placeOn({json.dumps(selector)}, {across}, {down})")
        if self._phone:
            self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[place])
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            for kind in "mousePressed", "mouseReleased":
                self.call(
                    "Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place
                )
        self.get("await clicked")

    def point_at(self, row, col):
        """Returns the readout."""
        rows, cols = self.get("[rows, cols]")
        across, down = (col + 0.5) / cols, (row + 0.5) / rows
        if self._phone:
            self.click("#board", across, down)
        else:
            place = self.get(f"placeOn('#board', {across}, {down})")
            self.call("Input.dispatchMouseEvent", type="mouseMoved", **place)
        return self.get("textOf('#readout')[0]")

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    def call(self, method, **params):
        self._calls += 1
        request = {"id": self._calls, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while (reply := self._receive()).get("id") != self._calls:
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def _receive(self):
        pipe = self._process.stdout
        while b"\0" not in self._unread:
            assert select.select([pipe], [], [], PATIENCE)[0], "Chromium does not answer"
            chunk = os.read(pipe.fileno(), 1 << 20)
            assert chunk, "Chromium has ended"
            self._unread += chunk
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        if message.get("method") == "Page.loadEventFired":
            self._loads += 1
        return message
