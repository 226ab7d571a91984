"""How a request travels: one try, no redirect, a deadline, and a failure told in one line."""

import ssl
import string
from contextlib import suppress
from http.client import HTTPException
from importlib.metadata import version
from typing import Any
from urllib.parse import quote, unquote
from urllib.request import getproxies, proxy_bypass

import urllib3
from pebble import concurrent
from urllib3.connection import HTTPSConnection
from urllib3.exceptions import HTTPError, LocationValueError

from aoc import DISTRIBUTION
from aoc.errors import AocError, SiteError, Unreachable
from aoc.workspace import find_workspace

HOST = "adventofcode.com"
TIMEOUT = 12  # seconds for a whole request, however slowly its reply trickles in
CONNECT_TIMEOUT = 8  # less, so that a connection that never comes about is known as such
PRODUCT = f"{DISTRIBUTION}/{version(DISTRIBUTION)}"
BAD_PROXY = (
    "the proxy's address is not an HTTP one",  # not shown, as it may hold a password
    "write https_proxy and http_proxy as http://[USER:PASSWORD@]HOST:PORT",
)


def send(method: str, url: str, **options: Any) -> urllib3.BaseHTTPResponse:
    """On a connection of its own: a kept one may have died unseen, and there is no second try."""
    manager = _manager()
    manager.connection_from_url(url).ConnectionCls = _Connection
    timeout = urllib3.Timeout(connect=CONNECT_TIMEOUT, read=TIMEOUT)
    options |= {"redirect": False, "retries": False, "timeout": timeout}
    try:
        with manager:
            return concurrent.thread(manager.urlopen)(method, url, **options).result(TIMEOUT)
    except (TimeoutError, urllib3.exceptions.TimeoutError):
        raise SiteError(f"{HOST} did not answer in {TIMEOUT} s") from None
    except HTTPError:
        raise SiteError(f"the connection to {HOST} broke") from None


def user_agent() -> str:
    """This tool, and the `contact` by which the site's author can reach the player."""
    with suppress(AocError, OSError):  # broken settings stop no request
        if contact := find_workspace().contact.strip():
            return f"{PRODUCT} (run by {quote(contact, safe=string.punctuation + ' ')})"
    return PRODUCT


def _manager() -> urllib3.PoolManager:
    proxies = getproxies()
    address = proxies.get("https") or proxies.get("http")  # aocd takes either
    if not address or proxy_bypass(HOST):
        return urllib3.PoolManager()
    try:
        login = urllib3.util.parse_url(address).auth
        headers = urllib3.make_headers(proxy_basic_auth=login and unquote(login, "latin-1"))
        return urllib3.ProxyManager(
            address,
            proxy_headers=headers if login else None,
            socket_options=HTTPSConnection.default_socket_options,  # else Nagle delays each request
        )
    except (LocationValueError, UnicodeError):
        raise Unreachable(*BAD_PROXY) from None


class _Connection(HTTPSConnection):
    """Marks the failures that come before any of the request is sent.

    urllib3's errors do not: through a proxy, a reply that was lost is a ProxyError too.
    """

    def connect(self) -> None:
        try:
            super().connect()
        except ssl.SSLCertVerificationError as error:
            raise Unreachable(
                f"the certificate shown for {HOST} is not trusted ({error.verify_message})",
                "if your network has its own authority, set SSL_CERT_FILE to its certificate",
            ) from None
        except (OSError, HTTPError, HTTPException) as error:
            if "Tunnel connection failed: 407" in str(error):
                raise Unreachable(
                    "the proxy wants a user and password that it knows (HTTP 407)",
                    "write https_proxy as http://USER:PASSWORD@HOST:PORT",
                ) from None
            way = " through the proxy" if self.proxy else ""
            raise Unreachable(f"the connection to {HOST}{way} failed") from None
