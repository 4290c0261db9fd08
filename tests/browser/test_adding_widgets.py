"""What a learner adds to app.py behaves as Streamlit's docs say."""

import pytest
from playwright.sync_api import expect

from tests.support.server import ROOT, Server, copy_project

WIDGETS = """
def widgets(place, key=None):
    if st.button(f"Say hi {place}", key=key):
        st.write(f"Hi {place}")
    is_on = st.toggle(f"Switch {place}")
    fruit = st.radio(f"Fruit {place}", [f"Apple {place}", f"Pear {place}"])
    size = st.slider(f"Size {place}", 0, 5)
    st.write(f"{place}: {is_on}, {fruit}, {size}")


@st.dialog("Mine")
def my_dialog():
    widgets("dialog", key="start")

"""
INSIDE = "dialogs.fill(dialog, view)"
AT_THE_END = """
widgets("below", key="dare")
with st.container(key="mine"):
    widgets("boxed", key="leave")
if st.button("Open mine"):
    my_dialog()
"""


@pytest.fixture(scope="module")
def learners_server(tmp_path_factory):
    folder = copy_project(tmp_path_factory.mktemp("learner"))
    app = (ROOT / "app.py").read_text().replace("@st.fragment", f"{WIDGETS}@st.fragment")
    app = app.replace(INSIDE, f'{INSIDE}\n        widgets("inside", key="try-again")')
    (folder / "app.py").write_text(app + AT_THE_END)
    with Server(cwd=folder) as server:
        yield server


@pytest.mark.parametrize("place", ["below", "boxed", "inside", "dialog"])
def test_added_widgets_work_beside_the_game(open_app, learners_server, place):
    screen = open_app(learners_server.url)
    page = screen.page
    screen.play(4)
    if place == "dialog":
        page.get_by_role("button", name="Open mine").click()
    page.get_by_role("button", name=f"Say hi {place}").click()
    expect(page.get_by_text(f"Hi {place}", exact=True)).to_be_visible()
    page.get_by_text(f"Switch {place}").click()
    page.get_by_text(f"Pear {place}", exact=True).click()
    page.get_by_role("slider", name=f"Size {place}").press("ArrowRight")
    expect(page.get_by_text(f"{place}: True, Pear {place}, 1")).to_be_visible()
    if place == "dialog":
        screen.escape_dialog()
    screen.play(0)
    screen.expect_board("X...O....")
