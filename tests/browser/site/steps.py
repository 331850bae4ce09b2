from harness.browsers import at_rest, indexed_db_of, press


def go_to(page, query):
    page.goto(f"{page.url.partition('?')[0]}?{query}")


def upload(page, content):
    page.locator("input[type=file]").set_input_files(
        {"name": "file", "mimeType": "text/plain", "buffer": content}
    )


def open_record(page, record):
    go_to(page, "screen=games")
    upload(page, record.encode())
    at_rest(page)


def download(page, name):
    with page.expect_download() as saving:
        press(page, name)
    return saving.value.path().read_bytes()


def entries_of(page):
    return indexed_db_of(page)["entries"]


def stored_actions(page):
    return [
        body
        for key, text in entries_of(page).items()
        if key.startswith("actions/")
        for body in text.split("\n")
    ]


def shown_seq(page):
    return int(page.locator(".play[data-seq]").get_attribute("data-seq"))
