"""Debian's Firefox and WebKit, through Selenium, since Playwright drives only its own builds."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.support.requirements import missing

# Or Selenium would look for drivers on the network, and report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def _find(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0], "its tests")


@contextmanager
def _dead_end():
    """A proxy for all but 127.0.0.1. Its port is held but not listened on, so nothing gets out."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        ways = {"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]}
        yield Proxy({"proxyType": "manual", **ways})


@contextmanager
def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox-esr", "firefox")
    options.add_argument("-headless")
    saving = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    for name, value in (_QUIET_FIREFOX | saving).items():
        options.set_preference(name, value)
    environment = {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or it keeps its own server
    service = webdriver.FirefoxService(_find("geckodriver"), env=environment)
    with _dead_end() as options.proxy, webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def _virtual_display():
    command = [_find("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(downloads):
    program = _find("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with _virtual_display() as display, _dead_end() as options.proxy:
        # It saves in the home folder.
        environment = {
            **os.environ,
            "DISPLAY": display,
            "HOME": str(downloads),
            "NO_AT_BRIDGE": "1",
        }
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
