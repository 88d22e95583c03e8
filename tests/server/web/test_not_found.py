import aiohttp
import pytest
from yarl import URL


async def visit(api, path, accept="text/html"):
    async with (
        aiohttp.ClientSession() as session,
        session.get(api.url + path, headers={"Accept": accept}, allow_redirects=False) as response,
    ):
        return response.status, response.content_type, response.headers.get("Location")


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/tv/?sound=off", "/tv?sound=off"),
        ("/builder//", "/builder"),
        ("/r/abc-def/", "/r/abc-def"),
        ("/t/abc/", "/t/abc"),
        ("/t/https:example.org/", "/t/https:example.org"),
        ("/overlay/abc-def/", "/overlay/abc-def"),
        ("/t/assets/icon.svg", "/assets/icon.svg"),
        ("/favicon.ico", "/assets/icon.svg"),
    ],
)
async def test_a_near_miss_leads_to_its_page_under_any_sub_path(api, path, meant):
    status, _, location = await visit(api, path)
    assert (status, str(URL(f"http://host/games{path}").join(URL(location)))) == (302, f"http://host/games{meant}")


async def test_an_unknown_path_is_a_page_for_a_browser_and_json_for_a_program(api):
    assert await visit(api, "/nowhere") == (404, "text/html", None)
    assert await visit(api, "/nowhere", "*/*") == (404, "application/json", None)
    assert await visit(api, "/api/nowhere") == (404, "application/json", None)
