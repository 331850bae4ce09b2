import ast
import json
import zipfile

from monte_rolla.browser.python_zips import is_spare_module


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_refuses_a_folder_or_file_that_it_did_not_write(cli, tmp_path):
    (tmp_path / "blog").mkdir()
    (tmp_path / "blog" / "index.html").write_text("mine")
    for target in ("blog", "blog/index.html"):
        assert "did not write" in cli("site", target, status=1).stderr
    assert list(contents(tmp_path / "blog").values()) == [b"mine"]


def test_writing_again_gives_the_same_files_and_replaces_only_its_own(cli, tmp_path, written_site):
    folder = tmp_path / "site"
    (folder / "build-0123456789ab").mkdir(parents=True)
    for name in ("monte-rolla-site.txt", "index.html", "build-0123456789ab/old.js", "CNAME"):
        (folder / name).write_text("earlier")
    assert "Wrote the site" in cli("site", "site").stdout
    written = contents(folder)
    assert written.pop(folder.joinpath("CNAME").relative_to(folder)) == b"earlier"
    assert written == contents(written_site)


def test_the_site_gives_the_servers_answers_and_the_server_names_no_pyodide(written_site, device):
    (ready,) = written_site.glob("*/prebuilt")
    for name, route in (
        ("catalogue", "catalogue"),
        ("lesson", "lesson"),
        ("scenes/short.tall", "picture?board=short&shape=tall"),
    ):
        assert json.loads((ready / f"{name}.json").read_bytes()) == device.get(f"/api/{route}").json()
    assert "worker" not in device.get("/static/backend/transport.js").text


def test_the_game_imports_none_of_the_modules_that_the_site_fetches_late(written_site):
    with zipfile.ZipFile(next(written_site.glob("*/python/game.zip"))) as game:
        trees = [ast.parse(game.read(name)) for name in game.namelist() if name.endswith(".py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    assert [each for each in (*modules, "argparse") if is_spare_module(each.replace(".", "/"))] == [
        "argparse"
    ]
