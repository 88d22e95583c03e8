"""A small HTML page with no script, in the table's style."""

from aiohttp import web

from .bundle import read_bundle

_HTML = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{title} · Roundtale</title>
<link rel="icon" href="{up}assets/icon.svg">
{stylesheet}
</head>
<body>
<main class="narrow-page stack">
{content}
</main>
</body>
</html>
"""
_POLICY = (
    "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'"
)


def plain_page(title: str, content: str, *, up: str, status: int) -> web.Response:
    """`title` and `content` are HTML. `up` leads from the page's address to the server's root, as in "../"."""
    table = read_bundle().pages.get("table")
    stylesheet = f'<link rel="stylesheet" href="{up}assets/{table.style}">' if table else ""
    html = _HTML.format(title=title, up=up, stylesheet=stylesheet, content=content)
    headers = {"Content-Security-Policy": _POLICY}
    return web.Response(status=status, text=html, content_type="text/html", headers=headers)
