"""A teacher at the page, in headless Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import NoAlertPresentException, StaleElementReferenceException
from selenium.webdriver.support.ui import Select, WebDriverWait

DESK, PHONE = (1280, 900), (360, 740)
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
)


@contextmanager
def serving(**environment):
    """`kiosk teacher` on a free port. Yields its address."""
    command = [sys.executable, "-m", "kiosk", "teacher", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | environment
    ) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def chromium():
    browser, driver = shutil.which("chromium"), shutil.which("chromedriver")
    assert browser, "install Debian's chromium"
    assert driver, "install Debian's chromium-driver"
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in _FLAGS:
        options.add_argument(flag)
    if os.geteuid() == 0:  # Chromium's sandbox does not work for root
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


class Teacher:
    def __init__(self, browser, address, folder):
        self.browser, self.address, self.folder = browser, address, folder
        self.downloads = folder / "downloads"
        browser.execute_cdp_cmd(
            "Browser.setDownloadBehavior",
            {"behavior": "allow", "downloadPath": str(self.downloads)},
        )

    def opens(self, language="en", size=DESK):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.browser.get(f"{self.address}?lang={language}")

    def finds(self, selector):
        return self.browser.find_element("css selector", selector)

    def waits(self, until):
        ignored = [NoAlertPresentException, StaleElementReferenceException]
        return WebDriverWait(self.browser, 60, 0.05, ignored).until(lambda _browser: until())

    def sees(self, text, within="body"):
        self.waits(lambda: text in self.finds(within).text)
        self.rests()

    def rests(self):
        self.waits(lambda: self.finds("#busy").get_property("hidden"))

    def clicks(self, selector):
        self.finds(selector).click()

    def picks(self, selector, text):
        Select(self.finds(selector)).select_by_visible_text(text)

    def presses(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def tabs_to(self, selector):
        for _ in range(30):
            if self.browser.switch_to.active_element == self.finds(selector):
                return
            webdriver.ActionChains(self.browser).send_keys(webdriver.Keys.TAB).perform()
        raise AssertionError(f"Tab does not reach {selector}")

    def chooses(self, name, content):
        file = self.folder / name
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        self.finds("#file").send_keys(str(file))

    def drops(self, name, text):
        self.browser.execute_script(
            """const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[1]], arguments[0]));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));""",
            name,
            text,
        )

    def receives(self, name):
        file = self.downloads / name
        self.waits(lambda: file.exists() and file.stat().st_size)
        return file.read_bytes()

    @property
    def text(self):
        return self.finds("#text").get_property("value")
