"""Make docs/report.png again from the examples: python benchmarks/screenshot.py"""

import contextlib
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

import nutgraf
from nutgraf.rendering.formats import render

ROOT = Path(__file__).resolve().parents[1]
WIDTH = 1200
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("no chromium on PATH")
    with contextlib.chdir(ROOT):
        summary = nutgraf.summarize(nutgraf.read("examples"))
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = browser.new_page(
            viewport={"width": WIDTH, "height": 1000}, device_scale_factor=1.5, offline=True
        )
        page.set_content(render(summary, "html"))
        # The sentence that lost most shows the most of what the page does.
        lost = [each.whole[1] - each.whole[0] - len(each.text) for each in summary.sentences]
        page.locator(".sentence").nth(lost.index(max(lost))).click()
        top = page.locator("main").bounding_box()
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": top["y"] + top["height"] + 24}
        page.screenshot(path=ROOT / "docs" / "report.png", clip=clip, full_page=True)


if __name__ == "__main__":
    main()
