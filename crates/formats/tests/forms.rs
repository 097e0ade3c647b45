//! Each form, as people really save it, and each reason to refuse one.

use noughts_engine::{Board, Game, IllegalGame, IllegalMove, NotationError, Side, Unreachable};
use noughts_formats::{
    Ambiguity, FormatError, MAX_BYTES, MAX_NESTING, decode, is_one_game, read, read_or, variations,
    without_heading,
};

const OPEN_FOUR: &str = "gomoku.x.c3i9d3i10e3i11f3b3";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n3,3,0\n9,9,0\n4,3,0\n9,10,0\n5,3,0\n9,11,0\n\
                   6,3,0\n2,3,0\none.exe\ntwo.exe\n-1\n";
const SGF: &str = "(;GM[4]FF[4]SZ[15];B[cc];W[ii];B[dc];W[ij];B[ec];W[ik];B[fc];W[bc])";

#[track_caller]
fn reads(text: &str, expected: &str) {
    assert_eq!(read(text, None).map(|game| game.to_string()), Ok(expected.into()), "{text}");
}

#[track_caller]
fn refuses(text: &str, error: impl Into<FormatError>) {
    assert_eq!(read(text, None), Err(error.into()), "{text}");
}

fn unreadable(line: usize, text: &str) -> FormatError {
    FormatError::Unreadable { line, text: text.into() }
}

fn board_of(game: Result<Game, FormatError>) -> String {
    game.unwrap().board().to_string()
}

#[test]
fn files_are_read_whatever_their_line_ends_case_spaces_and_encoding() {
    for plain in [PSQ.into(), SGF.replace(';', "\n;")] {
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{plain}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
        };
        for bytes in [
            plain.clone().into_bytes(),
            plain.replace('\n', "\r\n").into(),
            plain.replace('\n', "\r").into(),
            plain.replace('\n', " \n\n\t").replace(',', " , ").replace('[', " [ ").into(),
            plain.to_uppercase().into(),
            plain.to_lowercase().into(),
            format!("\u{feff}\n{plain}").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            let text = decode(&bytes);
            assert!(is_one_game(&text, None), "{text}");
            reads(&text, OPEN_FOUR);
        }
    }
}

#[test]
fn names_and_comments_may_be_in_older_encodings() {
    let files: [&[u8]; 4] = [
        b"Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\nJi\xf8\xed\r\nRen\xe9\r\n-1\r\n",
        b"(;GM[4]PB[Ren\xe9];B[hh]C[tr\xe8s bien])",
        // The second byte of these characters is a backslash, and a closing bracket.
        b"(;GM[4]CA[Shift_JIS]C[\x95\x5c];B[hh])",
        b"(;GM[4]CA[gb2312]C[\x81\x5d(];B[hh])",
    ];
    for file in files {
        reads(&decode(file), "gomoku.x.h8");
    }
    reads(&decode("(;CA[gb2312]C[黑];B[hh])".as_bytes()), "gomoku.x.h8");
}

#[test]
fn a_psq_file_picks_its_board_by_size_and_league() {
    reads("Piskvorky 20x20, 11:11, 0\n20,20,517\n1,2\n-1\n1,Freestyle1", "20x20k5.x.t20a2");
    reads("Piskvorky 15x10, 0:0, 0\n15,10,0", "15x10k5.x.o10");
    assert_eq!(board_of(read(&format!("{PSQ}2,Standard1"), None)), "gomoku-exact");
    assert_eq!(board_of(read(&format!("{PSQ}2,Standard1"), Some(Board::GOMOKU))), "gomoku");
    assert_eq!(board_of(read_or(PSQ, Board::GOMOKU_EXACT)), "gomoku-exact");
    assert_eq!(board_of(read_or(&format!("{PSQ}1,Freestyle15"), Board::GOMOKU_EXACT)), "gomoku");
}

#[test]
fn a_game_that_goes_on_after_six_in_a_row_is_exact() {
    let moves = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da];W[kc];B[oo])";
    assert_eq!(board_of(read(&format!("(;SZ[15]{moves}"), None)), "gomoku-exact");
    let over = IllegalGame { number: 12, reason: IllegalMove::GameOver };
    refuses(&format!("(;SZ[15]RU[Freestyle]{moves}"), over);
}

#[test]
fn one_move_after_the_end_is_left_out_of_a_saved_game() {
    let won = format!("{OPEN_FOUR}g3");
    let sgf = |rest| SGF.replace(')', &format!(";B[gc]{rest})"));
    reads(&sgf(";W[hc]"), &won);
    reads(&PSQ.replace("one.exe", "7,3,0\n8,3,0\none.exe"), &won);
    assert_eq!(read(&sgf(";W[hc]"), Some(Board::GOMOKU)), read(&sgf(""), None));
    refuses(&sgf(";W[hc];B[aa]"), IllegalGame { number: 10, reason: IllegalMove::GameOver });
    let taken = IllegalMove::Taken("c3".parse().unwrap());
    refuses(&SGF.replace(')', ";B[cc])"), IllegalGame { number: 9, reason: taken });
}

#[test]
fn a_damaged_psq_file_is_not_cut_short_in_silence() {
    refuses(&PSQ.replace("9,10,0", "9,x,0"), unreadable(5, "9,x,0"));
    refuses(&PSQ.replace("9,10,0", "0,10,0"), unreadable(5, "0,10,0"));
    refuses(&PSQ.replace("9,10,0", "oops"), unreadable(6, "5,3,0"));
    refuses("Piskvorky\n1,1,0", unreadable(1, "Piskvorky"));
    refuses("Piskvorky 300x300, 1:1, 0", NotationError::BoardSize);
}

#[test]
fn sgf_gives_the_main_line_of_its_first_game() {
    for text in [
        "(;GM[1]SZ[15]C[a \\] ;B[aa\\] (:-) \\\\];B[hh](;W[ii](;B[jj])(;B[aa]))(;W[bb];B[cc]))",
        "From a mail (of today):\n(;GM[5]5A[gg][aa]B[hh];W[ii];B[jj])(;B[aa]) Regards",
        "(;GaMe[4]SiZe[15];Black[hh];White[ii];Black[jj])",
        "(;B[hh];W[];B[tt];W[ii];B[jj];W[pass])",
        "(;B[h8];W[i9];B[j10];W[resign])",
    ] {
        reads(text, "gomoku.x.h8i9j10");
    }
    reads("(;SZ[20];B[tt])", "20x20k5.x.t20");
    reads("(;SZ[7:6];W[gf])", "7x6k5.o.g6");
    reads("(;GM[1];B[ss])", "19x19k5.x.s19");
    reads("(;SZ[3]PL[W])", "classic.o.");
}

#[test]
fn sgf_gives_its_variations_as_far_as_they_can_be_played() {
    let others = |text: &str, most| {
        let lines = variations(text, &read(text, None).unwrap(), most);
        lines.iter().map(noughts_formats::moves).collect::<Vec<_>>()
    };
    let tree = "(;SZ[3](;B[bb](;W[aa];B[cc])(;W[ba](;B[aa])(;B[ca])))(;B[aa]))(;B[cc])";
    assert_eq!(others(tree, 9), ["b2 b1 a1", "b2 b1 c1", "a1"]);
    assert_eq!(others(tree, 1), ["b2 b1 a1"]);
    for stop in ["B[bb]", "W[cc]", "B[]", "B[zz]", "AB[cc]"] {
        let text = format!("(;SZ[3];B[bb](;W[aa])(;W[ba];{stop};B[ac])(;W[ca]))");
        assert_eq!(others(&text, 9), ["b2 b1", "b2 c1"], "{stop}");
    }
    let set_later = "(;SZ[3];B[bb](;AW[aa](;B[ba])(;B[ca]))(;W[cc]))";
    assert_eq!(others(set_later, 9), ["classic.x-b2-a1.c1"]);
    assert!(others("b2 a1", 9).is_empty());
}

#[test]
fn sgf_may_set_stones_up() {
    reads("(;SZ[3]AB[aa:ba]AW[ab][bb];B[ca])", "classic.x-a1b1-a2b2.c1");
    reads("(;SZ[3]AB[aa]AW[bb]PL[W])", "classic.o-a1-b2.");
    reads("(;SZ[3];B[aa];W[bb];AE[aa]AB[cc];W[ca])", "classic.o-c3-b2.c1");
    refuses("(;SZ[3]AB[aa][ba])", Unreachable::Counts { x: 2, o: 0 });
    refuses("(;SZ[3]AB[aa]PL[B])", Unreachable::WrongTurn(Side::X));
}

#[test]
fn bad_sgf_gets_its_reason() {
    for end in 2..SGF.len() {
        refuses(&SGF[..end], FormatError::CutShort);
    }
    refuses("(;GM[4]\r\n;B[hh]\r;W[zz])", unreadable(3, "W[zz])"));
    refuses("(;C[a [b] c];B[hh])", unreadable(1, "c];B[hh])"));
    refuses("(;GM[11];B[aa])", FormatError::OtherGame("11".into()));
    refuses("(;B[aa];W[];B[bb])", FormatError::OutOfTurn { number: 2 });
    refuses("(;SZ[21])", NotationError::BoardSize);
}

#[test]
fn size_and_nesting_have_limits_but_length_takes_no_stack() {
    let nested = |depth| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    reads(&nested(MAX_NESTING), "gomoku.x.h8");
    refuses(&nested(MAX_NESTING + 1), FormatError::TooDeep);
    refuses(&"(".repeat(100_000), FormatError::TooDeep);
    reads(&format!("({}B[hh])", ";".repeat(500_000)), "gomoku.x.h8");
    assert_eq!(read(&" ".repeat(MAX_BYTES + 1), None), Err(FormatError::TooLarge));
    refuses(" \n", FormatError::Empty);
    refuses("b\x002\x00", FormatError::NotText);
}

#[test]
fn a_diagram_may_be_drawn_in_many_ways() {
    for text in [
        "XX./OO./...",
        "\"xx_/oo_/___\"",
        "X X - / O O - / - - -",
        "XX./OO./... x",
        "XX./OO./…",
        "XX.OO....",
        "XX. OO. ... X to move",
        "XX.|OO.|...",
        "❌❌⬜\n⭕⭕⬜\n⬜⬜⬜",
        "```\r\nXX-\r\nOO-\r\n---\r\n```",
        "X|X|_\nO|O|_\n_|_|_",
        " X | X |   \n---+---+---\n O | O |   \n---+---+---\n   |   |   ",
        "X | X |\n---------\nO | O |\n---------\n  |   |",
        " X | X | .\n---|---|---\n O | O | .\n---|---|---\n . | . | .",
        "┌───┬───┬───┐\n│ X │ X │   │\n├───┼───┼───┤\n│ O │ O │   │\n│   │   │   │\n└───┴───┴───┘",
        "|   | a | b | c |\n|---|---|---|---|\n| 1 | X | X |   |\n| 2 | O | O |   |\n| 3 |   |   |   |",
        "   a b c\n 1 X X *\n 2 O O .\n 3 . . .\n\nX to move. The computer plays c1 (*).",
        "3 . . . 3\n2 O(O). 2\n1 X X . 1\n  A B C\nBlack to play",
        "  1 2 3\nA X X .\nB O O .\nC . . .",
    ] {
        reads(text, "classic.x-a1b1-a2b2.");
    }
    reads("   |   |   \n   | X |   \n   |   |   ", "classic.o-b2-.");
    reads("---\n---\n---", "classic.x.");
    reads("X.../..../..../....", "4x4k4.o-a1-.");
    reads("X..../...../.....", "5x3k5.o-a1-.");
}

#[test]
fn x_moves_first_unless_the_counts_or_the_notes_show_otherwise() {
    reads("O../.../...", "classic.x--a1.");
    reads("OX./.../... O to move", "classic.o-b1-a1.");
    reads("OX....... o", "classic.o-b1-a1.");
    refuses("XXX/OO./O..", Unreachable::PlayedOn(Side::X));
    reads("XXX/OO./O.. X has won", "classic.o-a1b1c1-a2b2a3.");
}

#[test]
fn a_bad_diagram_gets_its_reason() {
    refuses("XXX/OOO/...", Unreachable::BothWon);
    refuses("XXX/.../...", Unreachable::Counts { x: 3, o: 0 });
    refuses("XX./OO/...", FormatError::UnevenRows { row: 2, found: 2, expected: 3 });
    refuses("XX./OO./...X", FormatError::UnevenRows { row: 3, found: 4, expected: 3 });
    refuses("XX./OO./... c1", unreadable(1, "c1"));
    refuses("XX./O?./...", unreadable(1, "O?."));
    refuses("XX.\nOO.\n.?.", unreadable(3, ".?."));
    refuses("XX./OO.", NotationError::BoardSize);
    let wrong = FormatError::WrongBoard { found: Board::CLASSIC, named: Board::GOMOKU };
    assert_eq!(read("XX./OO./...", Some(Board::GOMOKU)), Err(wrong));
}

#[test]
fn vanishing_needs_the_ages_of_its_marks() {
    reads("X../.O./... vanishing", "vanishing.x-a1-b2.");
    refuses("XX./.O./... vanishing", Ambiguity::Ages);
    let full = "XOX/OXO/... vanishing, oldest first";
    reads(&format!("{full} b1 c1 a2 b2 c2 a1"), "vanishing.o-c1b2a1-b1a2c2.");
    refuses(&format!("{full} c1 b2 a1 b1 a2 c2"), Ambiguity::Turn);
    reads(&format!("{full} c1 b2 a1 b1 a2 c2, X to move"), "vanishing.x-c1b2a1-b1a2c2.");
    reads("XXX/OO./O.. vanishing", "vanishing.o-a1b1c1-a2b2a3.");
    refuses("XXO/OOX/X.. vanishing", Unreachable::TooManyMarks { most: 3 });
}

#[test]
fn ultimate_works_out_the_next_small_board_where_the_marks_show_it() {
    let picture = |moves: &str| {
        let game = read(moves, Some(Board::ULTIMATE)).unwrap();
        let symbol = |square| game.mark(square).map_or(".", Side::as_str);
        Board::ULTIMATE.squares().map(symbol).collect::<String>()
    };
    reads(&picture("e5 d4 b1"), "ultimate.o-b1e5-d4-2.");
    // These moves come back to where they began, so the same marks follow from "b1 d1 a1 b2".
    let circle = picture("d4 b1 d1 b2");
    reads(&format!("{circle} in the center board"), "ultimate.x-d1d4-b1b2-5.");
    refuses(&circle, Ambiguity::SmallBoard);
}

#[test]
fn a_row_of_a_data_set_may_have_a_label() {
    for label in ["", ",positive", ",X", ",1", ", \"X wins\",", ",true,checked\r\n"] {
        reads(&format!("x,x,x,o,o,b,b,b,b{label}"), "classic.o-a1b1c1-a2b2.");
    }
    reads("'X';'X';'X';'O';'O';'b';'b';'b';'b';'positive'", "classic.o-a1b1c1-a2b2.");
    reads("x\tx\tx\to\to\tb\tb\tb\tb\tpositive", "classic.o-a1b1c1-a2b2.");
    refuses("x,x,x,o,o,b,b,b,positive", FormatError::SquareCount(8));
    refuses("x,o,b,b,b,b,b,b,b,?,b,b,b,b,b,b", unreadable(1, "?,b,b,b,b,b,b"));
    refuses(",,,,,,,,,", FormatError::Empty);
    refuses("x,x,b,o,o,b,b,b,b,c1", unreadable(1, "c1"));
}

#[test]
fn a_heading_is_left_out_but_a_bad_row_is_not() {
    let rows = "\r\nx,x,x,o,o,b,b,b,b,true\r\n";
    for heading in ["TL,TM,TR,ML,MM,MR,BL,BM,BR,class", "a,b,c,d,e,f,g,h,i,"] {
        assert_eq!(without_heading(&format!("{heading}{rows}"), None), rows);
    }
    for first in ["x,x,?,o,o,b,b,b,b,true", "b2,a1", "a1,b2,c1,b1,b3,a2,c2,c3,a3"] {
        let text = format!("{first}{rows}");
        assert_eq!(without_heading(&text, None), text);
    }
}

#[test]
fn ultimate_has_three_more_forms() {
    for text in ["5-5 5-1", "C/C C/NW", "c/c, c/nw", "4 4 3 3", "(4,4) (3,3)", "1. 5-5 5-1"] {
        reads(text, "ultimate.x.e5d4");
    }
    for text in ["2-6", "N/E", "1 5"] {
        reads(text, "ultimate.x.f2");
    }
    refuses("5-5 5-0", FormatError::UltimateMove("5-0".into()));
    refuses("4 4 3", FormatError::UltimateMove("3".into()));
    let wrong = FormatError::WrongBoard { found: Board::ULTIMATE, named: Board::CLASSIC };
    assert_eq!(read("5-1", Some(Board::CLASSIC)), Err(wrong));
    // Pairs of numbers are how other boards are written elsewhere too.
    let refusal = read("7,7 10,10", Some(Board::GOMOKU)).unwrap_err().to_string();
    assert!(refusal.starts_with("“7” is not a square. Write a column"), "{refusal}");
}

#[test]
fn lists_of_squares_and_links() {
    for text in [
        "b2_a1_b1",
        "B2\ra1\rb1\r",
        "1. b2 a1 2.b1",
        "[\"b2\", \"a1\", \"b1\"]",
        " classic.x.b2a1b1\n",
        "https://example.org/?lang=es#replay/classic.x.b2a1b1.resignation",
        "Look: <https://example.org/#analyse/classic.x.b2a1b1>.",
    ] {
        reads(text, "classic.x.b2a1b1");
    }
    refuses("h8", IllegalGame { number: 1, reason: IllegalMove::OffBoard("h8".parse().unwrap()) });
    assert_eq!(board_of(read_or("h8_i9_j10", Board::CLASSIC)), "gomoku");
    assert_eq!(board_of(read_or("e5 d4", Board::CLASSIC)), "ultimate");
    assert!(read_or("b2 d1", Board::CLASSIC).is_err());
}

#[test]
fn a_file_of_positions_is_not_one_game() {
    for text in [
        "b2\nb2 a1",
        "-\n-\n-",
        "X........\nXO.......\nXOX......",
        "XXXOOO...\nX........",
        "b2\n(;B[aa])",
        "",
    ] {
        assert!(!is_one_game(text, None), "{text}");
    }
    assert!(is_one_game("XX.\nOO.\n...", None));
    assert!(is_one_game("A title\n(;B[aa])", None));
}

#[test]
fn a_square_diagram_is_one_game_even_if_its_rows_could_be_positions() {
    for side in (3..=20).filter(|&side| side != 9) {
        for gap in ["", " "] {
            let mut rows = vec![vec!["."; side]; side];
            (rows[0][0], rows[0][1]) = ("X", "O");
            let text = rows.iter().map(|row| row.join(gap) + "\n").collect::<String>();
            assert!(is_one_game(&text, None), "{text}");
            assert_eq!(usize::from(read(&text, None).unwrap().board().width()), side);
        }
    }
    refuses("X O . . . . . . . .", FormatError::SquareCount(10));
}

#[test]
fn notes_must_agree_with_the_position() {
    refuses("XX./OO./... X has won", unreadable(1, "X has won"));
    assert_eq!(board_of(read("XO./.X./... oldest first a1 b1 b2", None)), "vanishing");
}

#[test]
fn a_game_may_be_followed_by_how_it_was_stopped() {
    reads("classic.x.b2.x-resigned", "classic.x.b2");
    assert!(read("classic.x.b2.a1", None).is_err());
}

#[test]
fn several_squares_off_the_usual_board_pick_a_larger_one() {
    assert_eq!(board_of(read_or("c3 i9 d3 i10 e3 i11 f3 b3", Board::CLASSIC)), "gomoku");
    assert!(read_or("b2 a1 c4", Board::CLASSIC).is_err());
}

#[test]
fn a_numbered_list_may_go_on_over_several_lines() {
    assert!(is_one_game("1. h8 i9\n2. j10 k11\n", Some(Board::GOMOKU)));
    assert!(!is_one_game("1. h8 i9\n1. j10 k11\n", Some(Board::GOMOKU)));
}
