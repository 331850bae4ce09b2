from harness.browsers import at_rest

_READ_SHELF = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("monte-rolla"));
  const store = database.transaction("shelf").objectStore("shelf");
  const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}"""


def go_to(page, query):
    page.goto(f"{page.url.partition('?')[0]}?{query}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).first.tap()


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


def shelf_of(page):
    return page.evaluate(_READ_SHELF)


def stored_actions(page):
    return [text for key, text in shelf_of(page).items() if key.startswith("actions/")]


def shown_seq(page):
    return int(page.locator(".play[data-seq]").get_attribute("data-seq"))
