import contextlib
import gzip
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import nutgraf
from nutgraf.reading import limits

TEXT = "The café will close in May."
PAGE = f"<h1>News</h1><p>{TEXT}</p>".encode()
ANSWERS = {
    "/page": b"200 OK\r\nContent-Type: text/html\r\n\r\n" + PAGE,
    "/caf%C3%A9.md": b"200 OK\r\nContent-Type: text/plain\r\n\r\n" + f"*{TEXT}*".encode(),
    "/packed": b"200 OK\r\nContent-Type: text/html\r\nContent-Encoding: gzip\r\n\r\n" + gzip.compress(PAGE),
    "/moved": b"302 Found\r\nLocation: /page\r\n\r\n",
    "/missing": b"404 Not Found\r\n\r\n" + PAGE,
    "/loop": b"302 Found\r\nLocation: /loop\r\n\r\n",
    "/cut": b"200 OK\r\nContent-Length: 900\r\n\r\n" + PAGE,
    "/huge": b"200 OK\r\nContent-Length: 9000000000\r\n\r\n",
    "/endless": b"200 OK\r\n\r\n",
    "/drip": b"200 OK\r\nX-Slow: ",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server on a free loopback port."""
    done = threading.Event()
    secret = tmp_path_factory.mktemp("site") / "secret.txt"
    secret.write_text(TEXT, "utf-8")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            ftp = f"ftp://127.0.0.1:{self.server.server_port}/"
            elsewhere = {"/file": secret.as_uri(), "/ftp": ftp}.get(self.path)
            answer = ANSWERS.get(self.path) or f"302 Found\r\nLocation: {elsewhere}\r\n\r\n".encode()
            with contextlib.suppress(OSError):
                self.wfile.write(b"HTTP/1.0 " + answer)
                while self.path == "/endless":
                    self.wfile.write(PAGE * 1000)
                while self.path == "/drip" and not done.wait(0.05):
                    self.wfile.write(b"a")

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        done.set()
        server.shutdown()


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.mark.parametrize("path", ["/page", "/café.md", "/packed", "/moved"])
def test_an_address_is_read_like_a_file(site, quotable, path):
    (document,) = nutgraf.read(site + path)

    assert (document.id, quotable(document)) == (site + path, [TEXT])


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/missing", "answered 404"),
        ("/loop", "answered 302"),
        ("/file", "answered 302"),
        ("/ftp", "not http"),
        ("/cut", "cut short"),
        ("/huge", "limit of 100,000,000 bytes"),
        ("/endless", "limit of 100,000,000 bytes"),
    ],
)
def test_a_bad_answer_is_one_line_with_the_cause(site, path, cause):
    with pytest.raises(nutgraf.InputError, match=f"^{site}{path}: .*{cause}"):
        nutgraf.read(site + path)


def test_a_server_that_drips_is_given_up_on_and_the_rest_is_read(site, monkeypatch):
    monkeypatch.setattr(limits, "FETCH_SECONDS", 1)

    documents = nutgraf.read(f"{site}/drip", f"{site}/page")

    assert len(documents) == 1
    assert "limit of 1 seconds" in documents.skipped[0].reason
