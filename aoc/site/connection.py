"""Send one HTTP request: once, with a time limit, and with every failure as a one-line error."""

import ssl
import string
from contextlib import suppress
from http.client import HTTPException
from importlib.metadata import metadata
from typing import Any
from urllib.parse import quote, unquote
from urllib.request import getproxies, proxy_bypass

import urllib3
from pebble import concurrent
from urllib3.connection import HTTPSConnection
from urllib3.exceptions import HTTPError, LocationValueError

from aoc import DISTRIBUTION
from aoc.errors import AocError, ServerFault, SiteError, Unreachable
from aoc.workspace import find_workspace

HOST = "adventofcode.com"
TIMEOUT = 12  # seconds for a whole request, however slowly its reply arrives
CONNECT_TIMEOUT = 8  # shorter than TIMEOUT, so that a failure to connect is reported as that
BAD_PROXY = (
    "the proxy's address is not an HTTP one",  # the address is not shown: it may hold a password
    "write https_proxy and http_proxy as http://[USER:PASSWORD@]HOST:PORT",
)


class NotLoggedIn(Exception):
    """The site did not accept the cookie, or does not let its owner see this page."""


class SingleTryPool(urllib3.PoolManager):
    """The connection pool that we give to aocd. It never retries and never follows a redirect.

    Each request gets a new connection. A reused one might have been closed by the other side, and
    that would use up the only try.
    """

    def urlopen(  # type: ignore[override]
        self, method: str, url: str, **options: Any
    ) -> urllib3.BaseHTTPResponse:
        """Send the request and return the response. Raise if the response is an error."""
        agent = f"{user_agent()} via {self.headers['User-Agent']}"
        options |= {
            "headers": {**options["headers"], "User-Agent": agent},
            "redirect": False,
            "retries": False,
            "timeout": urllib3.Timeout(connect=CONNECT_TIMEOUT, read=TIMEOUT),
        }
        try:
            with _new_manager() as manager:
                manager.connection_from_url(url).ConnectionCls = _Connection
                # urllib3 only limits each read, so a thread is what limits the whole request.
                future = concurrent.thread(manager.urlopen)(method, url, **options)
                response = future.result(TIMEOUT)
        except (TimeoutError, urllib3.exceptions.TimeoutError):
            raise SiteError(f"{HOST} did not answer in {TIMEOUT} s") from None
        except HTTPError:
            raise SiteError(f"the connection to {HOST} broke") from None
        _raise_for_status(response)
        return response


def user_agent() -> str:
    """Return this tool's name and version, its address, and the player's `contact` setting.

    The site's author asks for a way to reach whoever maintains the tool, so that comes first.
    """
    package = metadata(DISTRIBUTION)
    addresses = [entry.partition(",")[2].strip() for entry in package.get_all("Project-URL", [])]
    for field in "Home-page", "Maintainer-email", "Author-email":
        addresses += package.get_all(field, [])
    details = addresses[:1]
    with suppress(AocError, OSError):  # broken settings must not stop a request
        if contact := find_workspace().contact.strip():
            details.append(f"run by {contact}")
    comment = quote("; ".join(details), safe=string.punctuation + " ")
    return f"{DISTRIBUTION}/{package['Version']}" + (f" ({comment})" if comment else "")


def _raise_for_status(response: urllib3.BaseHTTPResponse) -> None:
    is_json = response.data.startswith(b"{")  # a member of a leaderboard may be named "[Log In]"
    if response.status in (400, 401) or (b">[Log In]<" in response.data and not is_json):
        raise NotLoggedIn
    if response.status == 404:
        raise SiteError(f"{HOST} has not opened that page (HTTP 404)")
    if response.status >= 400:
        kind = ServerFault if response.status == 500 else SiteError
        raise kind(f"{HOST} is having trouble (HTTP {response.status})")


def _new_manager() -> urllib3.PoolManager:
    """Return a urllib3 manager that uses the environment's proxy, if there is one."""
    proxies = getproxies()
    address = proxies.get("https") or proxies.get("http")  # aocd accepts either
    if not address or proxy_bypass(HOST):
        return urllib3.PoolManager()
    try:
        login = urllib3.util.parse_url(address).auth
        headers = urllib3.make_headers(proxy_basic_auth=login and unquote(login, "latin-1"))
        return urllib3.ProxyManager(
            address,
            proxy_headers=headers if login else None,
            # These include TCP_NODELAY, without which each request is delayed.
            socket_options=HTTPSConnection.default_socket_options,
        )
    except (LocationValueError, UnicodeError):
        raise Unreachable(*BAD_PROXY) from None


class _Connection(HTTPSConnection):
    """A connection that raises Unreachable if it fails before anything has been sent.

    urllib3's own errors do not say that: through a proxy, a lost reply is a ProxyError too.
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
            route = " through the proxy" if self.proxy else ""
            raise Unreachable(f"the connection to {HOST}{route} failed") from None
