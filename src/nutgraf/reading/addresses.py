"""An http(s) address that the user gave, fetched within limits on time and size."""

import http.client
import string
import time
import urllib.error
import urllib.parse
import urllib.request
from concurrent.futures import Future
from threading import Thread
from typing import IO, Any

from nutgraf.errors import InputError
from nutgraf.files import cause
from nutgraf.reading import limits
from nutgraf.reading.formats import suffix_of

_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/markdown": ".md",
    "text/csv": ".csv",
    "text/tab-separated-values": ".tsv",
    "application/json": ".json",
    "application/x-ndjson": ".jsonl",
    "message/rfc822": ".eml",
}


def fetch(address: str) -> tuple[bytes, str]:
    """The bytes at an address, and the suffix that tells their format."""
    result: Future[tuple[bytes, str]] = Future()

    def work() -> None:
        try:
            result.set_result(_download(address, time.monotonic() + limits.FETCH_SECONDS))
        except Exception as error:
            result.set_exception(error)

    # A socket's timeout is for each read, so only a thread can bound a server that drips its answer.
    Thread(target=work, daemon=True).start()
    try:
        return result.result(limits.FETCH_SECONDS)
    except TimeoutError:
        raise InputError(f"no whole answer within the limit of {limits.FETCH_SECONDS} seconds") from None
    except urllib.error.HTTPError as error:
        raise InputError(f"the server answered {error.code} {' '.join(error.reason.split())[:80]}") from error
    except urllib.error.URLError as error:
        reason = cause(error.reason) if isinstance(error.reason, Exception) else error.reason
        raise InputError(f"cannot be reached: {reason}") from error
    except InputError:
        raise
    except (http.client.InvalidURL, ValueError) as error:
        raise InputError("not a valid address") from error
    except http.client.HTTPException as error:
        raise InputError("the server's answer was broken or cut short") from error


class _WebRedirects(urllib.request.HTTPRedirectHandler):
    """Follows redirects to http(s) only, and without reading their bodies, which have no limit."""

    def redirect_request(self, req: urllib.request.Request, fp: IO[bytes], *rest: Any) -> Any:
        fp.close()
        if not rest[-1].lower().startswith(("http://", "https://")):
            raise InputError("redirects to an address that is not http(s)")
        return super().redirect_request(req, fp, *rest)


def _download(address: str, deadline: float) -> tuple[bytes, str]:
    request = urllib.request.Request(
        urllib.parse.quote(address, safe=string.punctuation), headers={"User-Agent": "nutgraf"}
    )
    with urllib.request.build_opener(_WebRedirects).open(request, timeout=limits.FETCH_SECONDS) as response:
        limits.check(response.length or 0, limits.FILE_BYTES, "bytes in a download")
        data = bytearray()
        while chunk := response.read1(limits.MB):
            data += chunk
            limits.check(len(data), limits.FILE_BYTES, "bytes in a download")
            if time.monotonic() > deadline:
                raise TimeoutError
        if response.length:
            raise http.client.IncompleteRead(b"")
        named = suffix_of(urllib.parse.urlsplit(response.url).path)
        return bytes(data), _SUFFIXES.get(response.headers.get_content_type(), named)
