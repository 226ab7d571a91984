"""aocd's `utils` and `models`, loaded a second time for us alone.

They keep their HTTP client, throttle and logger in globals. Changing those in the first copy would
change aocd for a script or notebook that uses it beside us.
"""

import logging
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

import urllib3

from aoc.errors import ServerFault, SiteError, Unreachable
from aoc.site.client import connection

try:
    import aocd
except urllib3.exceptions.LocationValueError:  # it reads the proxy's address as it is imported
    raise Unreachable(*connection.BAD_PROXY) from None


class _Checked(urllib3.PoolManager):
    """Takes the place of aocd's pool, and passes no fault on as a reply."""

    def urlopen(  # type: ignore[override]
        self, method: str, url: str, **options: Any
    ) -> urllib3.BaseHTTPResponse:
        agent = f"{connection.user_agent()} via {utils.USER_AGENT}"
        options["headers"] = {**options["headers"], "User-Agent": agent}
        response = connection.send(method, url, **options)
        is_json = response.data.startswith(b"{")  # in which a member's name can be anything
        if response.status in (400, 401) or (b">[Log In]<" in response.data and not is_json):
            raise aocd.exceptions.DeadTokenError
        if response.status == 404:
            raise SiteError("adventofcode.com has not opened that page (HTTP 404)")
        if response.status >= 400:
            kind = ServerFault if response.status == 500 else SiteError
            raise kind(f"adventofcode.com is having trouble (HTTP {response.status})")
        return response


def _copy(module: ModuleType) -> Any:
    spec = module.__spec__
    assert spec and spec.loader
    copy = module_from_spec(spec)
    spec.loader.exec_module(copy)
    # aocd logs a dead token whole, and the site's text raw.
    vars(copy)["log"] = logging.Logger(spec.name, level=logging.CRITICAL + 1)
    return copy


utils, models = _copy(aocd.utils), _copy(aocd.models)
utils.http.pool_manager = _Checked()
models.http = utils.http
DeadTokenError = aocd.exceptions.DeadTokenError
