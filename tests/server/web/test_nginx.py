"""deploy/nginx.conf, really run: with TLS, under a sub-path, and with only its names and ports changed."""

import ssl
from random import Random

import pytest
from PIL import Image

from roundtale_server.limits import TV_CODES
from support.files.pictures import saved
from support.processes import ROOT, Process, ServerProcess, make_certificate
from support.programs import find
from support.wire import Api, until


class Nginx(Process):
    def __init__(self, folder):
        super().__init__(folder, [])
        self.command = [find("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        self.url = f"https://127.0.0.1:{self.port}/roundtale"
        self.trust = ssl.create_default_context(cafile=make_certificate(self.folder))

    def before(self, server):
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}").replace(":8080", f":{server.port}")
        site = site.replace("/etc/letsencrypt/live/example.com", str(self.folder))
        folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ access_log access.log; {folders}\n{site}}}")
        return self


@pytest.fixture
async def proxied(tmp_path):
    nginx = Nginx(tmp_path / "nginx")
    flags = ["--public-url", nginx.url, "--trusted-proxy", "127.0.0.1"]
    with ServerProcess(tmp_path, *flags, rate_limits=True) as server, nginx.before(server):
        async with Api(nginx.url, ssl=nginx.trust) as api:
            yield api, nginx, server


async def test_a_table_plays_through_nginx(proxied):
    api, nginx, server = proxied
    assert (await api.get("/api/server"))["url"] == nginx.url
    room = await api.open()
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    async with api.session.get(f"{api.url}/api/feeds/{room['feed']}/events") as stream:
        await gm("chat.say", text="/me waves a parsnip")
        await stream.content.readuntil(b"parsnip")
    await until(lambda: "parsnip" in str(ann.entries))

    # Past the megabyte at which nginx would stop by default.
    noise = saved(Image.frombytes("RGB", (800, 800), Random(1).randbytes(800 * 800 * 3)), "PNG")
    upload = f"/api/rooms/{room['room']}/pictures?target=portrait:{gm.seat}"
    assert (await api.request("POST", upload, token=gm.token, data=noise))[0] == 201

    forged = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(TV_CODES.times + 1))
    assert [(await api.request("POST", "/api/pairings", headers=headers))[0] for headers in forged][-2:] == [201, 429]

    server.kill()
    assert (await api.request("GET", f"/r/{room['invite']}"))[0] == 502
    logged = nginx.log + (nginx.folder / "access.log").read_text()
    assert room["invite"] not in logged
    assert room["feed"] not in logged
