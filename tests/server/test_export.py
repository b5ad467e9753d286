import pytest

from surefoot.errors import SurefootError
from surefoot.server.export import LISTING, export_site


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "public/mines"


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != LISTING]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_an_export_is_the_site_with_no_totals_and_no_compressed_copies(site, folder):
    plain = {name: body for name, body in contents(site).items() if name[-3:] not in (".br", ".gz")}
    assert export_site(site, folder) == len(plain)
    plain["index.html"] = plain["index.html"].replace(b'"api/times"', b'""')
    assert contents(folder) == plain


def test_link_previews_get_the_public_address(site, folder):
    export_site(site, folder, "https://example.org/this&that/")
    for page in ("index.html", "guide/index.html"):
        assert '"https://example.org/this&amp;that/preview.png"' in (folder / page).read_text()


def test_a_new_release_replaces_the_last_and_leaves_other_files(site, folder):
    export_site(site, folder)
    (folder / "assets/mine.txt").write_text("mine")
    (site / "assets/main-1a2b.js").rename(site / "assets/main-5e6f.js")
    (site / "sw.js").write_text("fetch()")
    export_site(site, folder)
    assert (folder / "sw.js").read_text() == "fetch()"
    assert set(contents(folder / "assets")) == {"main-5e6f.js", "mine.txt", "python-3c4d.wasm"}


@pytest.mark.parametrize("exported_before", [False, True])
def test_a_persons_own_file_stops_the_export_before_it_writes(site, folder, exported_before):
    folder.mkdir(parents=True)
    if exported_before:
        export_site(site, folder)
    (folder / "sw.js").write_text("mine")
    before = contents(folder)
    with pytest.raises(SurefootError, match=r"sw\.js is not an exported file"):
        export_site(site, folder, "https://example.org")
    assert contents(folder) == before


def test_a_persons_own_link_is_not_written_through_even_if_it_leads_nowhere(site, folder):
    folder.mkdir(parents=True)
    (folder / "sw.js").symlink_to(elsewhere := folder.parent / "elsewhere.js")
    with pytest.raises(SurefootError, match=r"sw\.js is not an exported file"):
        export_site(site, folder)
    assert not elsewhere.exists()


@pytest.mark.parametrize("missing", [["sw.js"], ["sw.js", LISTING]])
def test_an_export_that_lacks_some_files_can_be_run_again(site, folder, missing):
    export_site(site, folder)
    whole = contents(folder)
    for name in missing:
        (folder / name).unlink()
    export_site(site, folder)
    assert contents(folder) == whole


def test_an_altered_listing_removes_nothing_outside_the_folder(site, folder):
    export_site(site, folder)
    outside = (folder / "sw.js").rename(folder.parent / "sw.js")
    (folder / LISTING).write_text((folder / LISTING).read_text().replace("sw.js", "../sw.js"))
    export_site(site, folder)
    assert outside.exists()


def test_what_cannot_be_read_or_written_is_named(site, folder):
    with pytest.raises(SurefootError, match="no built site"):
        export_site(folder, folder)
    with pytest.raises(SurefootError, match=r"Cannot write .*sw\.js"):
        export_site(site, site / "sw.js")
    folder.mkdir(parents=True)
    (folder / "assets").write_text("mine")
    with pytest.raises(SurefootError, match=r"Cannot write .*assets"):
        export_site(site, folder)
    with pytest.raises(SurefootError, match="whole address"):
        export_site(site, folder, "example.org")
