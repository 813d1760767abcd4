"""Opens a replay page in headless Chromium. Mark the tests that use it `needs("chromium")`."""

import html
import json
import os
import re
import subprocess
from pathlib import Path

PROBE = Path(__file__).with_name("probe.js")
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1100,760",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]


def chromium(page, *flags):
    profile = f"--user-data-dir={page.parent / 'chromium-profile'}"
    command = ["chromium", *FLAGS, profile, *flags, page.resolve().as_uri()]
    return subprocess.run(command, capture_output=True, text=True, timeout=90, check=True).stdout


def run_in_page(page, script, virtual_time=True):
    """What `script`, the body of an async function, returns. It can use the helpers of probe.js.

    On the virtual clock `await sleep(ms)` is free; on the real one it must not be used.
    A script error fails the test.
    """
    head, body = page.read_text(encoding="utf-8").split("<body>", 1)
    probe = f"<body><script>{PROBE.read_text()}\nprobe(async () => {{{script}}});</script>"
    probed = page.with_name("probed.html")
    probed.write_text(head + probe + body, encoding="utf-8")
    dom = chromium(probed, *["--virtual-time-budget=60000"] * virtual_time, "--dump-dom")
    found = re.search(r'<output id="probed">(.*?)</output>', dom, re.DOTALL)
    assert found, "the script did not finish"
    report = json.loads(html.unescape(found[1]))
    assert report["errors"] == []
    return report["value"]
