"""Pascal in the page, with CodeMirror."""

from pathlib import Path

from tests.web.visitor import PHONE

SOURCE = "PROGRAM P;\nVAR N:INTEGER;\nBEGIN\n  N:=6;\n  WRITE(N*7)\nEND."


def writing(visit, source=SOURCE, **options):
    visitor = visit("program=apple_pascal", **options)
    visitor.sees("ETOILE", "#code")
    visitor.page.fill("#source", source)
    return visitor


def test_a_game_downloads_neither_the_editor_nor_the_compiler(visit, server):
    visitor = visit("program=batang_lothar", service_workers="block")
    visitor.report()
    assert not [path for path in server.asked if "codemirror" in path or "compiler.zip" in path]
    visitor.page.keyboard.press("Control+d")
    assert visitor.sees("PROCEDURE INITJOUEURS", "#code")
    assert "program=apple_pascal" in visitor.page.url
    visitor.page.go_back()
    visitor.page.locator("#editor").wait_for(state="hidden")
    assert visitor.report()["program"] == "batang_lothar"


def test_a_mistake_is_marked_mended_by_keys_and_run(visit):
    visitor = writing(visit, SOURCE.replace("WRITE", "RITE"))
    page = visitor.page
    page.keyboard.press("Control+Enter")
    assert visitor.sees("Line 5, error 104", "#bar") and page.inner_text(".mistake") == "RITE"
    page.keyboard.type("W")
    page.keyboard.press("Control+Enter")
    assert visitor.sees("has ended") and visitor.report()["text"][0] == "42"
    assert visitor.source() == SOURCE and page.locator(".keyword").first.inner_text() == "PROGRAM"
    visitor.button("undo").click()
    assert "  RITE(N*7)" in visitor.report()["state"]["source"]


def test_tab_moves_the_selected_lines_in_and_out(visit):
    visitor = writing(visit, "A\n  B")
    visitor.keys("Control+a", "Tab")
    assert visitor.source() == "  A\n    B"
    visitor.keys("Shift+Tab", "Shift+Tab")
    assert visitor.source() == "A\nB"


def test_a_click_on_a_line_number_stops_there_and_steps_go_on(visit):
    visitor = writing(visit)
    page = visitor.page
    page.locator(".cm-lineNumbers").get_by_text("4", exact=True).dblclick()
    page.locator(".stop").wait_for()
    visitor.button("run").click()
    assert visitor.sees("Call stack") and visitor.sees("N:=6", ".running")
    page.keyboard.press("PageDown")
    assert visitor.sees("WRITE", ".running") and visitor.sees("6", "#panel")


def test_the_source_outlasts_a_reload_a_new_tab_and_a_link(visit):
    visitor = writing(visit, "(* à moi *)" + SOURCE)
    lines = visitor.report()["state"]["source"]
    visitor.page.reload()
    assert visitor.sees("à moi", "#code") and visitor.report()["state"]["source"] == lines
    assert visit(visitor.shared_link()).report()["text"][0] == "42"
    visitor.new_tab("program=apple_pascal").button("resume a program").click()
    assert visitor.sees("à moi", "#code")


def test_a_file_opens_in_it_and_python_then_has_the_same_editor(visit):
    Path("mine.pas").write_text(SOURCE)
    visitor = visit("")
    visitor.report()
    visitor.pick("mine.pas")
    assert visitor.sees("Which machine was mine.pas written for?")
    visitor.page.reload()
    assert visitor.sees("Which machine was mine.pas written for?")
    visitor.keys("Enter")
    assert visitor.sees("N*7", "#code")
    visitor.page.click("#python")
    assert visitor.sees("def", ".keyword")
    visitor.page.go_back()
    assert visitor.sees("N*7", "#code") and visitor.source() == SOURCE


def test_on_a_phone_the_mistake_is_told_beside_the_text(visit):
    visitor = writing(visit, SOURCE.replace(":=", "="), **PHONE)
    visitor.button("run").tap()
    assert visitor.sees("error 59", "#mistake")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_file_goes_to_its_dialect_and_one_that_suits_both_stays(visit):
    Path("turbo.pas").write_text("begin ClrScr; Write(#230) end.")
    Path("either.pas").write_text(SOURCE)
    visitor = writing(visit)
    visitor.pick("turbo.pas")
    assert visitor.sees("ClrScr", "#code")
    visitor.button("run").click()
    assert visitor.sees("has ended") and visitor.report()["text"][:2] == ["○", "A>█"]
    visitor.page.reload()
    assert visitor.sees("ClrScr", "#code") and visitor.report()["text"][:2] == ["○", "A>█"]
    visitor.pick("either.pas")
    assert visitor.sees("N*7", "#code") and "program=cpc_pascal" in visitor.page.url


def test_the_solitaire_shows_its_three_texts_and_its_prompt_leads_to_turbo_pascal(visit):
    visitor = visit("program=dames_chinois&listing=pascal")
    visitor.button("three languages").click()
    assert visitor.sees("A peg's jump")
    visitor.keys("Enter")
    assert visitor.sees("def refusal", ".columns") and visitor.sees("case cas of", ".columns")
    tops = {column.bounding_box()["y"] for column in visitor.page.locator(".columns > *").all()}
    assert len(tops) == 1
    visitor.keys("Escape", "Escape", "q")
    visitor.button("read the program").click()
    assert visitor.sees("Program Solitaire", "#code")
    assert visit(visitor.shared_link()).report()["text"][0].strip() == "Jeu de dames Chinois"
