use super::*;

const BOARD: &str = "1,2,3/4,0,5/7,8,6";

/// Each board in its one spelling, or its place and what is wrong.
fn read(text: &str) -> Vec<String> {
    let item = |(place, board): (_, Result<Board, String>)| {
        board.map_or_else(|cause| format!("{place}: {cause}"), |board| board.to_string())
    };
    boards(text).map(item).collect()
}

#[test]
fn a_board_reads_the_same_however_it_is_written() {
    for text in [
        "1 2 3 4 0 5 7 8 6",
        "1 2 3 4 _ 5 7 8 6",
        "1 2 3 4 x 5 7 8 6",
        "1 2 3 4 9 5 7 8 6",
        "1,2,3,4,,5,7,8,6",
        "1,2,3,4,,0,5,7,8,6,",
        "123405786",
        "123/4*5/786",
        "123\n4.5\n786\n",
        "[[1, 2, 3], [4, 0, 5], [7, 8, 6]]",
        "((1,2,3),(4,None,5),(7,8,6))",
        "{{1,2,3},\n {4,0,5},\n {7,8,6}};",
        "[\n  [1, 2, 3],\n  [4, 0, 5],\n  [7, 8, 6]\n]",
        "[[1 2 3]\n [4 0 5]\n [7 8 6]]",
        "[1 2 3; 4 0 5; 7 8 6]",
        "1 2 3 | 4 0 5 | 7 8 6",
        "\u{FEFF} 1  2  3\r\n 4 __  5\r\n 7  8  6\r\n\r\n",
        "1 2 3\r4 0 5\r7 8 6",
        "1,2,3\n4,,5\n7,8,6",
        ",,,,\n,1,2,3,\n,4,,5,\n,7,8,6,",
        "\"1\";\"2\";\"3\"\n\"4\";\"\";\"5\"\n\"7\";\"8\";\"6\"",
        "1\t2\t3\n4\t\t5\n7\t8\t6",
        "1\n2\n3\n4\n0\n5\n7\n8\n6",
        "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 |   | 5 |\n| 7 | 8 | 6 |\n+---+---+---+",
        "3\n 1 2 3\n 4 0 5\n 7 8 6",
        "1 2 3\n\n4 0 5\n\n7 8 6",
        "[[1. 2. 3.]\n [4. 0. 5.0]\n [7. 8. 6.]]",
        "3 3\n1 2 3\n4 0 5\n7 8 6",
        "# Mine\n1\n\n1 2 3\n4 0 5\n7 8 6",
    ] {
        assert_eq!(read(text), [BOARD], "{text:?}");
    }
    assert_eq!(read("1,2\n3,"), ["1,2/3,0"]);
    assert_eq!(read("\t1\n3\t2"), ["0,1/3,2"]);
}

#[test]
fn rows_make_one_board_and_whole_boards_stay_a_list() {
    let grid = " 1  2  0  3\n 5  6  7  4\n 9 10 11  8\n13 14 15 12\n";
    let spelled = "1,2,0,3/5,6,7,4/9,10,11,8/13,14,15,12";
    assert_eq!(read(grid), [spelled]);
    assert_eq!(read("120356749AB8DEFC"), [spelled]);
    assert_eq!(read(&grid.replacen('\n', "\n  \n", 1)), [spelled]);
    assert_eq!(read(&grid.replace(" 7", "#DIV/0!")).len(), 1);
    for text in [grid.repeat(2), format!("{grid}\n{grid}"), format!("2\n{grid}{grid}")] {
        assert_eq!(read(&text), [spelled; 2], "{text}");
    }
    assert_eq!(read(&"1 2 0 3\n".repeat(4)), ["1,2/0,3"; 4]);
    assert_eq!(read(&format!("{BOARD}\n{grid}{BOARD}")), [BOARD, spelled, BOARD]);
    assert_eq!(read("1 2 3\n4 0 5"), ["1,2,3/4,0,5"]);
}

#[test]
fn a_bad_line_in_a_list_costs_only_itself() {
    let found = read("1 2 0 3\n1 2 3 3\nhello\n2 1 3 0\n1 2 3 0");
    assert_eq!([&found[0], &found[4]], ["1,2/0,3", "1,2/3,0"]);
    assert_eq!(read("3 3 2 0\n1 2 0 3\n2 2 0 1")[1], "1,2/0,3");
    for (index, cause) in [(1, "more than once"), (2, "not a tile's number"), (3, "unsolvable")] {
        let place = format!("line {}: ", index + 1);
        assert!(found[index].starts_with(&place) && found[index].contains(cause), "{found:?}");
    }
}

#[test]
fn a_text_that_can_be_read_in_two_ways_gets_both_named() {
    for (text, parts) in [
        ("1 2 3 4 5 0", ["line 1: ", "may be 3x2 or 2x3", "needs /"]),
        (
            "1 2 0 3\n5 6 7 4\n9 10 11 8\n13 14 15 15",
            ["lines 1 to 4: ", "one board, because it has 15 more than once", "on line 2 it has 5"],
        ),
        ("1 2 3\n4   5\n7 8 6", ["lines 1 to 3: ", "it has no gap", "a board on each line"]),
    ] {
        let found = read(text);
        assert!(found.len() == 1 && parts.iter().all(|part| found[0].contains(part)), "{found:?}");
    }
}
