import pytest
from hypothesis import given
from hypothesis import strategies as st

import fortress
from fortress.text import read
from fortress.text.sokoban import SokobanError, convert

ONE = "#####\n#@$.#\n#####\n"
TWO = "  ####\n###  #\n# $+ #\n# *  ##\n#    #\n######\n"
TWO_MAP = ("######", "###..#", "#....#", "#....#", "#....#", "######")


def captions(text):
    world = convert(text, "file")
    return [(world.name, world.notes), *((one.name, one.notes) for one in world.levels)]


def test_each_level_passes_the_check_and_is_won_by_the_solver(command):
    text = command(
        "convert", "-", stdin=f"\ufeff; 1\n{ONE}\n; 2\n{TWO}".replace("\n", "\r\n")
    ).stdout
    assert read(text).diagnostics == []
    world = fortress.parse(text)
    assert [level.name for level in world.levels] == ["", ""]
    for level in ("1", "2"):
        keys = "." * 500 + command("solve", "-", "--level", level, stdin=text).stdout
        *_, last = fortress.run(world, ticks=999, inputs=keys, level=int(level))
        assert last.status == "won"


def test_a_box_or_the_player_may_stand_on_a_goal():
    world = convert(TWO)
    placed = [(one.glyph, one.x, one.y) for one in world.instances]
    assert placed == [("*", 2, 2), ("@", 3, 2), ("X", 3, 2), ("*", 2, 3), ("X", 2, 3)]
    assert world.map == TWO_MAP


@pytest.mark.parametrize(
    "drawing",
    [
        TWO.replace(" ", "-"),
        TWO.replace(" ", "_"),
        TWO.replace("\n", "   \r"),
        TWO.replace("$", "b").replace("+", "P").replace("*", "B"),
        TWO.replace("# $+ #", "# $+ # ; the start"),
        "".join(f"    {row}\n" for row in TWO.splitlines()),
        "2-4#|3#2-#|#-$+-#|#-*2-2#|#4-#|6#",
        "2-2(2#)|3#2-#|\n#-$+-#|#-*2-2#|\n#2(--)#|6#",
        TWO.replace("  ####", "* ####  *"),
    ],
)
def test_every_way_of_drawing_a_map_gives_the_same(drawing):
    assert convert(drawing) == convert(TWO)


@pytest.mark.parametrize(
    "text",
    [
        f"; Set\n; Hello\n\n; A\n\n{ONE}\n; B\n'Hard'\n\n{TWO}",
        f"; Set\n\n; Hello\n;\n; A\n\n{ONE}\n; B\n; 'Hard'\n\n{TWO}",
        f"; Set\n\n; Hello\n\n{ONE}; A\n\n{TWO}; B\n; 'Hard'\n",
        f"Set\nHello\n\nA\n{ONE}B\n'Hard'\n{TWO}",
        f"; Set\n; Hello\n; A\n{ONE}\n; B\n; 'Hard'\n{TWO}",
        f"Title: Set\nHello\n\n{ONE}Title: A\n\n{TWO}Title: B\nComment: 'Hard'\n",
        f"Title: Set\nHello\n\n{ONE}\nTitle: A\n\n{TWO}\nTitle: B\n'Hard'\n",
        f"Hello\nCollection: Set\n\nTitle: A\n{ONE}\nTitle: B\n{TWO}Comment: 'Hard'",
        f"; Set\n; Hello\n\n{ONE}; A\n\n{TWO}; B\n; 'Hard'\n",
        f":: notes\nSet\n\nHello\n\nA\n\n{ONE}\nSolution\nR\n\nB\n\n{TWO}\n'Hard'".replace(
            "\nR\n", "\nlurdLURD\n"
        ),
        f"#########\n#  Set  #\n#########\nHello\n\nA\n{ONE}\n------\nB\n{TWO}\n'Hard'",
    ],
)
def test_titles_and_notes_go_to_their_levels(text):
    assert captions(text) == [("Set", "Hello"), ("A", ""), ("B", "'Hard'")]


def test_an_author_stays_with_the_level_and_a_map_in_a_comment_is_none():
    block = "Comment:\nTitle: no\n\n#@$.#\nComment-End:\n"
    text = f"#12\n{ONE}Author: Zoë\n{block}\nLevel 2: Yard\n{TWO}Author: Al"
    levels = [("No. 12", "Author: Zoë\nTitle: no\n#@$.#"), ("Yard", "Author: Al")]
    assert captions(text) == [("file", ""), *levels]


@pytest.mark.parametrize(
    ("drawing", "line", "cause"),
    [
        (ONE.replace("@", " "), 7, "it has no player"),
        (ONE + ONE, 11, "it has a second player"),
        (ONE.replace(".", " "), 7, "it has 1 box and 0 goals"),
        (ONE.replace("#@", " @"), 8, "the player can walk out of it, at column 1"),
        (ONE.replace(".", "x"), 8, '"x" at column 4 is no part of a map'),
        ("#####\n#PBG#\n#####", 8, '"G" at column 4 is no part of a map'),
        ("#######\n#k o x#\n#     #\n#######", 8, '"k" at column 2 is no part of a map'),
        ("#######\n# @ o #\n#######", 8, '"o" at column 5 is no part of a map'),
        ("#######\n#@.#$ #\n#######", 8, "the box at column 5 is out of reach"),
        ("65#|#@$.60-#|65#", 7, "it is 65 by 3, and the limit is 64 by 64"),
        ("999999(999999(9#))|#@$.#", 7, "it is too large"),
    ],
)
def test_a_faulty_level_is_named_with_its_line(command, drawing, line, cause):
    result = command("convert", "-", stdin=f"; A\n{ONE}\n; B\n{drawing}")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f'<stdin>:{line}: error: level 2, "B": {cause}')


def test_a_collection_that_is_too_long_is_converted_in_parts(command):
    text = "".join(f"; {number}\n{ONE}\n" for number in range(501))
    refusal = command("convert", "-", stdin=text).stderr
    assert refusal.startswith('<stdin>:2502: error: level 501, "500": a fortress holds 500 levels')
    part = fortress.parse(command("convert", "-", "--levels", "2,500-501", stdin=text).stdout)
    assert [level.name for level in part.levels] == ["", "No. 499", "No. 500"]
    assert "the last is level 501" in command("convert", "-", "--levels=502", stdin=text).stderr
    assert "such as 1-20" in command("convert", "-", "--levels=3-1", stdin=text).stderr


def test_the_level_that_would_make_the_file_too_large_is_named():
    with pytest.raises(SokobanError, match=r"level 26\d.*1 MiB"):
        convert(f"A\n{'é' * 1950}\n{ONE}\n" * 300)


@given(
    st.lists(st.sampled_from([ONE, TWO, *"\n\n\n#@$.*; -|3()\t\0é\\", "Title:", "Comment:", "//"]))
)
def test_any_text_is_refused_or_gives_a_file_that_reads_back(pieces):
    try:
        world = convert("".join(pieces))
    except SokobanError as error:
        faults = error.faults
    else:
        faults = ()
        assert fortress.parse(fortress.dumps(world)) == world
    assert all(fault.line >= 1 for fault in faults)


@pytest.mark.parametrize(
    "frame",
    [
        "#######\n# Two #\n#######",
        "##########\n#MICROBAN#\n##########",
        "#####\n# 2 #\n#####",
        "#########\n# P G X #\n#########",
        "#####\n#pox#\n#####",
        "XXXXX\nX@$.X\nXXXXX",
    ],
)
def test_a_frame_that_is_read_as_text_is_pointed_out(command, frame):
    result = command("convert", "-", stdin=f"{ONE}\n{frame}\n\n{TWO}")
    note, count = result.stderr.splitlines()
    assert note.startswith("<stdin>:5: note: this frame is read as text")
    assert (count, fortress.parse(result.stdout).level_count) == ("Converted 2 levels.", 2)


def test_a_second_file_is_refused_with_the_way_to_save(command):
    result = command("convert", "my levels.sok", "out.txt")
    assert result.returncode == 1
    assert "fortress convert 'my levels.sok' > game.txt" in result.stderr


@pytest.mark.parametrize(
    ("title", "name"),
    [("1", ""), ("Level 1", ""), ("1. Yard", "Yard"), ("Level 7", "No. 7"), ("1-1", "1-1")],
)
def test_a_name_does_not_say_the_levels_number_again(title, name):
    assert convert(f"Title: {title}\n{ONE}").level(1).name == name


def test_check_sends_a_collection_to_convert():
    (error,) = read(f"; Set\n\n; 1\n{ONE}").diagnostics
    assert "fortress convert" in error.message
