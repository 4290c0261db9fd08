"""What a browser stored with an earlier release opens whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.screen import entry, unexpired
from tests.support.server import ROOT

OLD_ROOMS = "tictactoe.v2.rooms"


def open_sample(open_app, version, *url, **device):
    sample = json.loads((ROOT / f"tests/fixtures/storage_v{version}.json").read_text())
    sample["local"] = unexpired(sample["local"])
    fill = f"Object.assign(sessionStorage, {json.dumps(sample['session'])})"
    screen = open_app(
        *url, stored=sample["local"], prepare=lambda page: page.add_init_script(fill), **device
    )
    return screen, sample


def with_a_key_for_each_room(stored):
    kept = dict(stored)
    for code, copy in json.loads(kept.pop(OLD_ROOMS))[OLD_ROOMS]:
        kept |= entry(f"tictactoe.v4.room.{code}", {"copy": copy})
    return kept


def test_format_version_1_opens_whole(open_app):
    sample = json.loads((ROOT / "tests/fixtures/storage_v1.json").read_text())
    screen = open_app(stored=sample)
    screen.expect_count(17)
    expect(screen.part("score").locator("li").first).to_contain_text("Computer")
    screen.press("options")
    expect(screen.page.get_by_role("radio", name="Medium")).to_be_checked()
    expect(screen.page.get_by_role("radio", name="Computer")).to_be_checked()
    assert screen.storage == sample


def test_format_version_2_opens_whole(open_app):
    screen, sample = open_sample(open_app, 2)
    screen.expect_count(3)
    screen.press("resume")
    screen.expect_board("O...X....")
    screen.expect_score(0, 1, 1)
    screen.press("options")
    expect(screen.sheet.locator("[type=checkbox]")).to_be_checked()
    screen.press("record")
    screen.expect_results("Unbeatable", 0, 1, 0)
    screen.expect_results("Friends", 1, 0, 0)
    expect(screen.dialog).to_contain_text("to Unbeatable: 1")
    expect(screen.dialog).to_contain_text("1 of 45")
    assert screen.storage.items() >= with_a_key_for_each_room(sample["local"]).items()
    screen.press("close", "options", "options-your-games")
    expect(screen.button("open-game-0")).to_contain_text("Won 1, tied 0, lost 0")


def test_format_version_3_opens_whole(open_app):
    screen, sample = open_sample(open_app, 3)
    screen.expect_count(1)
    screen.press("resume")
    screen.expect_board("OOX.X....")
    assert screen.storage == with_a_key_for_each_room(sample["local"])
    screen.play(3)
    expect(screen.button("next-step")).to_have_text("Learn: Block")
    screen.press("options", "practice")
    expect(screen.part("practice-progress")).to_contain_text("Chapter 3 of 6 7 of 15")
    screen.press("options", "record")
    expect(screen.dialog).to_contain_text("5 of 45 puzzles learnt")


def test_format_version_4_opens_whole(open_app):
    screen, _ = open_sample(open_app, 4)
    screen.press("resume")
    screen.expect_drawn(".OXOXX.O.")
    screen.press("options", "options-your-games", "open-game-0")
    screen.expect_drawn("X...O...O")
    screen.expect_status("Le toca a tu amigo")


def test_format_version_8_opens_whole(open_app):
    screen, _ = open_sample(open_app, 8)
    screen.expect_count(2)
    screen.press("resume")
    screen.expect_board(".O....X..")
    screen.press("options", "record")
    screen.expect_results("Perfect", 1, 0, 1, game="Vanishing")
    expect(screen.dialog).not_to_contain_text("Unbeatable")
    expect(screen.dialog).to_contain_text("Wins over Perfect with no help: 1")


def test_format_version_9_opens_whole(open_app):
    screen, _ = open_sample(open_app, 9)
    screen.expect_count(5)
    screen.press("resume")
    screen.expect_board("OOOXX....")
    screen.expect_score(5, 0, 0)
    expect(screen.toast).to_contain_text("Five games")
    screen.expect_count(5)


def test_format_version_11_opens_whole(open_app, server):
    screen, _ = open_sample(open_app, 11, f"{server.url}/?chapter=1", locale="fr-FR")
    screen.expect_count(0)
    screen.press("leave", "next-step")
    expect(screen.part("practice-progress")).to_contain_text("Chapter 4 of 6 3 of 20")
    screen.press("leave", "resume")
    screen.expect_board("....O....")


@pytest.mark.parametrize("version", [2, 3])
def test_the_rooms_that_shared_one_key_move_to_their_own_and_open(open_app, version):
    sample = json.loads((ROOT / f"tests/fixtures/storage_v{version}.json").read_text())["local"]
    sample = unexpired(sample)
    ((code, copy),) = json.loads(sample[OLD_ROOMS])[OLD_ROOMS]
    screen = open_app(stored=sample)
    moved = entry(f"tictactoe.v4.room.{code}", {"copy": copy})
    assert moved.keys() <= screen.storage.keys()
    assert OLD_ROOMS not in screen.storage
    screen.press("options", "options-your-games", "open-game-0")
    screen.expect_board({2: "OOOXX....", 3: "X...O...O"}[version])
