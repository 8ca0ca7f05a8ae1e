"""The language, on any machine: these need no captures."""

import pytest

from tests.apple_pascal.programs import printed, program, ran

NUMBERS = "VAR I,J:INTEGER; X:REAL; L:INTEGER[20]; B:BOOLEAN; C:CHAR; S:STRING;"


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("MAXINT+1", "-32768"),
        ("200*200", "-25536"),
        ("(-7) DIV 2", "-3"),
        ("2+3*4-10 DIV 3", "11"),
        ("ROUND(2.5),ROUND(-2.5),TRUNC(-2.9)", "3-3-2"),
        ("1/3", " 3.33333E-1"),
        ("1092090.0", " 1.09209E6"),
        ("2.5:7:2", "   2.50"),
        ("10298.0:8:2,'!'", " 10298.0 !"),
        ("12:4,'ABC':2,'A':3", "  12AB  A"),
        ("ORD(3 IN [1..4,9]),ORD(5 IN [1..4,9])", "10"),
        ("ORD([1,2]<=[1..3]),ORD([1,2]-[2]=[1]),ORD([1,2]*[3]=[])", "111"),
        ("ORD('AB'<'B'),ORD('A'='AB'),ORD(FALSE<TRUE)", "101"),
        ("CONCAT('L''','ETE'),POS('B','ABC'),COPY('ABCD',2,2)", "L'ETE2BC"),
        ("SUCC('A'),PRED(1),SQR(-3),ABS(-4)", "B094"),
        ("ORD(ODD(12) AND ODD(10))", "8"),
        ("123456789*1000", "123456789000"),
        ("SIZEOF(L),SIZEOF(S),SIZEOF(REAL)", "12824"),
    ],
)
def test_expressions(expression, value):
    assert printed(f"WRITE({expression})", NUMBERS) == value


@pytest.mark.parametrize(
    ("statements", "value"),
    [
        ("FOR I:=3 DOWNTO 1 DO WRITE(I); FOR I:=1 TO 0 DO WRITE('X')", "321"),
        ("J:=2; FOR I:=1 TO J DO BEGIN J:=9; WRITE(I) END", "12"),
        ("FOR C:='X' TO 'Z' DO CASE C OF 'X','Z':WRITE(C); END", "XZ"),
        ("I:=0; REPEAT I:=I+2 UNTIL I>4; WHILE I>1 DO I:=I DIV 2; WRITE(I)", "1"),
        ("IF TRUE THEN IF FALSE THEN WRITE(1) ELSE WRITE(2)", "2"),
        ("L:=1; FOR I:=1 TO 20 DO L:=L*I; STR(L,S); WRITE(S)", "2432902008176640000"),
        ("S:='ABCD'; DELETE(S,2,2); INSERT('-',S,2); S[1]:='Z'; WRITE(S,LENGTH(S))", "Z-D3"),
        ("S:='A'; C:='A'; IF S='A' THEN IF S[1]=C THEN WRITE('=')", "="),
        ("X:=16777216.0; X:=X+1; WRITE(ORD(X=16777216.0))", "1"),
        ("X:=0.1; WRITE(ORD(X=0.1))", "1"),
        ("S:='ABCD'; MOVELEFT(S[1],S[2],3); WRITE(S,SCAN(4,<>'A',S[1]))", "AAAA4"),
    ],
)
def test_statements(statements, value):
    assert printed(statements, NUMBERS) == value


@pytest.mark.parametrize(
    ("declarations", "statements", "value"),
    [
        (
            "VAR R:RECORD CASE BOOLEAN OF TRUE:(N:INTEGER);"
            "FALSE:(B:PACKED ARRAY[0..1] OF 0..255) END;",
            "R.N:=258; WRITE(R.B[0],R.B[1])",
            "21",
        ),
        (
            "VAR R:PACKED RECORD A:0..7; B:BOOLEAN; C:CHAR END;",
            "R.A:=5; R.B:=TRUE; R.C:='Q'; WITH R DO WRITE(A,ORD(B),C,SIZEOF(R))",
            "51Q2",
        ),
        (
            "VAR W:PACKED ARRAY[1..3] OF CHAR;",
            "W:='ABC'; FILLCHAR(W[2],2,'*'); IF W='A**' THEN WRITE(W)",
            "A**",
        ),
        (
            "TYPE P=^N; N=RECORD V:INTEGER; NEXT:P END; VAR A,B:P; I:INTEGER;",
            "A:=NIL; FOR I:=1 TO 3 DO BEGIN NEW(B); B^.V:=I; B^.NEXT:=A; A:=B END;"
            "WHILE A<>NIL DO BEGIN WRITE(A^.V); A:=A^.NEXT END",
            "321",
        ),
        (
            "VAR H,P:^REAL; M:INTEGER;",
            "M:=MEMAVAIL; MARK(H); NEW(P); WRITE(M-MEMAVAIL); RELEASE(H); WRITE(M-MEMAVAIL)",
            "20",
        ),
        (
            "TYPE T=ARRAY[1..2] OF INTEGER; VAR A:T;"
            "PROCEDURE P(C:T; VAR D:T); BEGIN C[1]:=1; D[2]:=2 END;",
            "A[1]:=0; P(A,A); WRITE(A[1],A[2])",
            "02",
        ),
        (
            "PROCEDURE A(N:INTEGER); PROCEDURE B; BEGIN IF N>0 THEN A(N-1); WRITE(N) END;"
            "BEGIN B END;",
            "A(2)",
            "012",
        ),
        (
            "FUNCTION E(N:INTEGER):BOOLEAN; FORWARD;"
            "FUNCTION O(N:INTEGER):BOOLEAN; BEGIN IF N=0 THEN O:=FALSE ELSE O:=E(N-1) END;"
            "FUNCTION E; BEGIN IF N=0 THEN E:=TRUE ELSE E:=O(N-1) END;",
            "WRITE(ORD(E(1000)))",
            "1",
        ),
        (
            "VAR G:INTEGER; FUNCTION F:INTEGER; BEGIN G:=G+10; F:=1 END;",
            "G:=1; WRITE(G+F+G)",
            "13",
        ),
        (
            "SEGMENT PROCEDURE A; PROCEDURE B; BEGIN EXIT(A); WRITE(1) END; BEGIN B; WRITE(2) END;",
            "A; WRITE(3); EXIT(PROGRAM); WRITE(4)",
            "3",
        ),
        ("(*$G+*) LABEL 1; VAR I:INTEGER;", "I:=0; 1: I:=I+1; IF I<3 THEN GOTO 1; WRITE(I)", "3"),
        ("VAR Long_Name_One:INTEGER;", "longnameTWO:=4; write(LONGNAME)", "4"),
        ("(*$R-*) VAR N:1..3;", "N:=9; WRITE(N)", "9"),
        ("{ où, déjà }", "WRITE(‘l’’été’)", "L'ETE"),
    ],
)
def test_declarations(declarations, statements, value):
    assert printed(statements, declarations) == value


def test_reading_numbers_and_lines_with_a_correction():
    statements = "READLN(I,X); READLN(S); WRITE(I+1,X:5:1,S)"
    rows = printed(statements, NUMBERS, "12 SPACE 2.5 ENTER abx BACKSPACE c ENTER").split("\n")
    assert rows == ["12 2.5", "ABC", "13  2.5ABC"]


def test_transcend():
    statements = (
        "WRITE(SIN(1):7:4,COS(0):4:1,4*ATAN(1):7:4,LN(EXP(2)):4:1,LOG(100):4:1,SQRT(9):4:1)"
    )
    assert printed(statements, "USES TRANSCEND;") == " 0.8415 1.0 3.1416 2.0 2.0 3.0"


def test_random_starts_alike_until_randomize_which_follows_the_seed():
    def drawn(start, seed):
        return ran(program(f"{start} WRITE(RANDOM)", "USES APPLESTUFF;"), "", "--seed", seed).text

    assert drawn("", 1)[0] == drawn("", 2)[0] == "9305"
    assert drawn("RANDOMIZE;", 1) == drawn("RANDOMIZE;", 1) != drawn("RANDOMIZE;", 2)


def test_random_gives_the_apples_own_numbers():
    statements = "FOR I:=1 TO 6 DO WRITE(RANDOM:6)"
    numbers = printed(statements, "USES APPLESTUFF; VAR I:INTEGER;").split()
    assert numbers == ["9305", "22934", "3922", "10796", "32327", "13781"]


def test_a_click_turns_the_paddles_and_presses_the_button():
    statements = "REPEAT UNTIL BUTTON(0); WRITE(PADDLE(0),' ',PADDLE(1))"
    assert printed(statements, "USES APPLESTUFF;", "click:279,191") == "255 0"


def test_the_turtle_draws_and_reads_the_screen():
    statements = (
        "INITTURTLE; PENCOLOR(WHITE); TURN(30); MOVE(21); TEXTMODE;"
        "WRITE(TURTLEX,' ',TURTLEY,' ',TURTLEANG,' ',ORD(SCREENBIT(139,95)),ORD(SCREENBIT(0,0)))"
    )
    assert printed(statements, "USES TURTLEGRAPHICS;") == "157 106 30 10"


def test_drawblock_takes_a_part_of_its_array_from_the_bottom_row_up():
    statements = """FILLCHAR(B,SIZEOF(B),0); B[1,10]:=TRUE; INITTURTLE;
        DRAWBLOCK(B,2,9,1,3,2,0,0,10); TEXTMODE;
        FOR Y:=0 TO 1 DO FOR X:=0 TO 2 DO WRITE(ORD(SCREENBIT(X,Y)))"""
    declarations = "USES TURTLEGRAPHICS; VAR B:PACKED ARRAY[0..2,0..15] OF BOOLEAN; X,Y:INTEGER;"
    assert printed(statements, declarations) == "010000"


def test_ctrl_a_shows_the_other_forty_columns():
    source = program("WRITE('L'); GOTOXY(41,0); WRITE('R')")
    assert ran(source).text[0] == "L" and ran(source, "key:CTRL+A").text[0] == " R"
    assert "right half" in ran(source).status.reminder().en
    assert ran(program("WRITE('L')")).status.reminder() is None
