import asyncio

from starlette.staticfiles import StaticFiles

from harness.fresh_dice import remembering


def test_a_page_that_leaves_in_mid_request_does_not_spoil_the_file_for_later_tests(tmp_path):
    (tmp_path / "main.js").write_text("whole")
    serve, sent = remembering(StaticFiles(directory=tmp_path)), []

    async def leave():
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message.get("body"))

    asyncio.run(serve({"type": "http", "method": "GET", "path": "/main.js", "headers": []}, leave, send))
    assert sent == [None, b"whole"]
