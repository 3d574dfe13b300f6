"""Plays the playable page in headless Chromium, as a tester would: by touch, pointer and keys."""

import os
import shutil
import time
from pathlib import Path
from typing import Any, Sequence

from selenium.webdriver import ActionChains, Chrome, ChromeOptions, Keys
from selenium.webdriver.chrome.service import Service

PHONE = (360, 740)
DESKTOP = (1280, 800)

Cell = tuple[int, int]


def find_program(*names: str) -> str:
    found = next((path for name in names if (path := shutil.which(name))), None)
    if found is None:
        raise FileNotFoundError(f"{names[0]} is not on the path")
    return found


def cell_selector(cell: Cell) -> str:
    return f"#board > :nth-child({cell[0] + 1}) > :nth-child({cell[1] + 1})"


def cells_to_fill(board: dict[str, Any]) -> list[tuple[Cell, str]]:
    """Each cell in which an exported board's solution adds something, and what it adds."""

    def tokens(row: str) -> Sequence[str]:
        return row if board["kind"] == "akari" else row.split()

    return [
        ((row, column), token)
        for row, (given, solved) in enumerate(zip(board["grid"], board["solution"]))
        for column, (old, token) in enumerate(zip(tokens(given), tokens(solved)))
        if old != token
    ]


class Browser:
    def __init__(self, downloads: Path) -> None:
        options: Any = ChromeOptions()
        options.binary_location = find_program("chromium", "chromium-browser")
        for flag in "headless disable-gpu disable-quic disable-component-update".split():
            options.add_argument(f"--{flag}")
        # Chromium itself would look up its maker's hosts.
        options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost")
        # A container's /dev/shm is too small for it.
        options.add_argument("--disable-dev-shm-usage")
        # The driver is on this machine, whatever proxy the packages come through.
        options.ignore_local_proxy_environment_variables()
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        self.downloads = downloads
        self.has_touch = False
        self.driver: Any = Chrome(service=Service(find_program("chromedriver")), options=options)
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))

    def close(self) -> None:
        self.driver.quit()

    def send(self, command: str, **parameters: object) -> Any:
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def open(self, page: Path, size: tuple[int, int] = DESKTOP) -> None:
        """Opens PAGE for a tester who has never seen it. A phone has a touch screen."""
        self.has_touch = size == PHONE
        self.driver.get("about:blank")
        self.send("Storage.clearDataForOrigin", origin="file://", storageTypes="local_storage")
        metrics = dict(width=size[0], height=size[1], deviceScaleFactor=1, mobile=self.has_touch)
        self.send("Emulation.setDeviceMetricsOverride", **metrics)
        self.send("Emulation.setTouchEmulationEnabled", enabled=self.has_touch)
        self.driver.get(page.as_uri())

    def errors(self) -> list[str]:
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def text(self, selector: str) -> str:
        return str(self.run("return document.querySelector(arguments[0]).innerText", selector))

    def name(self, selector: str) -> str:
        """What a screen reader calls it."""
        return str(self.driver.find_element("css selector", selector).accessible_name)

    def centre(self, selector: str) -> dict[str, float]:
        script = """const target = document.querySelector(arguments[0]);
            target.scrollIntoView({block: "nearest", inline: "nearest"});
            const {x, y, width, height} = target.getBoundingClientRect();
            return {x: x + width / 2, y: y + height / 2};"""
        return dict(self.run(script, selector))

    def stroke(self, *points: dict[str, float], button: str = "left") -> None:
        """Presses at the first point, and lets go at the last."""
        if self.has_touch:
            for index, point in enumerate(points):
                step = "touchMove" if index else "touchStart"
                self.send("Input.dispatchTouchEvent", type=step, touchPoints=[point])
            self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            return
        steps = ["mousePressed", *["mouseMoved"] * (len(points) - 1), "mouseReleased"]
        for step, point in zip(steps, [*points, points[-1]]):
            self.send("Input.dispatchMouseEvent", type=step, button=button, clickCount=1, **point)

    def tap(self, *targets: str | Cell, button: str = "left") -> None:
        for target in targets:
            selector = target if isinstance(target, str) else cell_selector(target)
            self.stroke(self.centre(selector), button=button)

    def enter(self, selector: str) -> None:
        """Taps what opens a level, and closes the rules if they come up."""
        self.tap(selector)
        if self.run("return howDialog.open"):
            self.tap("#how button")

    def drag(self, selector: str, cell: Cell) -> None:
        end = self.centre(cell_selector(cell))
        start = self.centre(selector)
        self.stroke(start, {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}, end)

    def press(self, *keys: str) -> None:
        chain: Any = ActionChains
        chain(self.driver).send_keys(*keys).perform()

    def tab_to(self, selector: str) -> None:
        for _ in range(60):
            if self.run("return document.activeElement.matches(arguments[0])", selector):
                return
            self.press(Keys.TAB)
        raise AssertionError(f"Tab does not reach {selector}")

    def fill_by_keys(self, board: dict[str, Any]) -> None:
        self.tab_to("[role=gridcell]")
        keys = Keys.UP * len(board["grid"])
        last_row = 0
        for (row, column), token in cells_to_fill(board):
            keys += Keys.DOWN * (row - last_row) + Keys.HOME + Keys.RIGHT * column
            keys += Keys.ENTER if board["kind"] == "akari" else token + Keys.ENTER
            last_row = row
        self.press(keys)

    def wait_for_download(self) -> Path:
        deadline = time.monotonic() + 60
        while not (saved := list(self.downloads.glob("*.json"))):
            assert time.monotonic() < deadline, "nothing was saved"
            time.sleep(0.05)
        return saved[0]
