"""Turbo Pascal 3's language. Expected values: its reference manual's rules, worked out by us."""

import pytest

from retro_engine.languages.pascal.reals import SIX_BYTES
from tests.cpc_pascal.programs import printed, program, ran, rows

STRINGS = "Type Short=String[5]; Var s:String[20]; n:Short; c:Char; i,code:Integer; x:Real;"


@pytest.mark.parametrize(
    ("values", "text"),
    [
        ("$8000,' ',$7fff+1,' ',17 mod -5,' ',-17 mod 5,' ',2*-3", "-32768 -32768 2 -2 -6"),
        ("1 shl 15,' ',1 shl 16,' ',-1 shr 1,' ',1 shl -1,' ',5 or 2", "-32768 0 32767 0 7"),
        ("True xor True,not (1=1),Ord(not False),Ord(Odd(-3))", "FALSEFALSE11"),
        ("Swap($1234),' ',Hi(-1),' ',Ord(Chr(321)),Byte(257),Char(66)", "13330 255 651B"),
        ("Ord(^A),Ord(^[),#$41#66'C',Length(^M^J)", "127ABC2"),
        ("'a'+'b'='ab','b'>'ab','a'<'ab',''<'a'", "TRUETRUETRUETRUE"),
        ("1.5:0,'|',-1.5:0,'|',-1.5:10", "1.5E+00|-1.5E+00|-1.500E+00"),
        ("0.5:0:0,' ',9.999:0:2,' ',0.004:0:2,' ',1E12:0:1", "1 10.00 0.00 1000000000000.0"),
        ("1/3:0:14", "0.33333333333000"),
        ("Round(-2.5),Int(-2.7):5:1,Frac(-2.75):6:2,4*ArcTan(1):7:4", "-3 -2.0 -0.75 3.1416"),
        ("SizeOf(Byte),SizeOf(Integer),SizeOf(Real),SizeOf(Boolean)", "1261"),
        ("'é○╭'", "e○╭"),
    ],
)
def test_a_value(values, text):
    assert printed(f"Write({values})") == text


@pytest.mark.parametrize(
    ("statements", "text"),
    [
        ("c:='x'; s:=c; s:=c+s+c; Write(s,Pos(c,s),Length(c))", "xxx11"),
        ("n:='abcdefg'; Insert('XY',n,2); Write(n); Insert('!',n,9); Write(n)", "aXYbcaXYbc"),
        ("s:='abc'; Insert('!',s,9); Delete(s,9,1); Write(s); Delete(s,2,99); Write(s)", "abc!a"),
        ("s:='abc'; s[0]:=#2; s[1]:=Upcase(s[1]); Write(s,'[',Copy(s,3,1),']')", "Ab[]"),
        ("s:='abc'; c:=Copy(s,2,1); Write(c,Upcase(Copy(s,3,1)))", "bC"),
        ("Str(-12:5,s); Str(123456.0:0:0,n); Write(s,n)", "  -1212345"),
        ("i:=7; Val(' 1',i,code); Write(i,code); Val('$10',i,code); Write(i,code)", "71160"),
        (
            "i:=7; Val('40000',i,code); Write(i,code>0); Val('1.5E2',x,code); Write(x:4:0)",
            "7TRUE 150",
        ),
        (
            "x:=2; Val('1,5',x,code); Write(x:1:0,code); Val('1E999',x,code); Write(code>0)",
            "22TRUE",
        ),
    ],
)
def test_strings(statements, text):
    assert printed(statements, STRINGS) == text


def test_a_function_gives_a_string_and_a_character_of_one_is_a_variable():
    routines = """
        Function Backwards(s:Short):Short;
        begin if s='' then Backwards:='' else Backwards:=Backwards(Copy(s,2,9))+s[1] end;
        Procedure Raise(Var c:Char); begin c:=Upcase(c) end;"""
    assert printed("s:=Backwards('abcdefg'); Raise(s[2]); Write(s)", STRINGS + routines) == "eDcba"


def test_variables_lie_in_bytes():
    declarations = """
        Var a:Array[1..4] of Char; big:Array[1..30000] of Byte;
            r:Record b:Byte; case Boolean of True:(i:Integer); False:(low,high:Byte) end;"""
    statements = """
        FillChar(a,SizeOf(a),'x'); a[2]:='y'; Move(a[2],a[3],2); Write(a,'-'+a);
        r.i:=$0102; big[30000]:=300; Write(r.low,r.high,SizeOf(r),big[30000]:3)"""
    assert printed(statements, declarations) == "xyyx-xyyx213 44"


def test_a_subrange_takes_one_byte_only_if_it_fits():
    declarations = "Var a:0..255; b:0..256; c:-1..1;"
    assert printed("b:=256; c:=-1; Write(SizeOf(a),SizeOf(b),b:4,c)", declarations) == "12 256-1"


def test_fields_lie_in_the_order_in_which_they_are_written():
    statements = "r.a:=1; r.b:=2; Move(r,first,1); Write(first)"
    assert printed(statements, "Var r:Record a,b:Byte end; first:Byte;") == "1"


def test_a_real_has_the_machines_six_bytes():
    assert SIX_BYTES.packed(1.0).hex() == "810000000000"
    assert SIX_BYTES.packed(-10.0).hex() == "8400000000a0"
    for value in (0, -0.1, 1e38, 1e-38):
        kept = SIX_BYTES.rounded(value)
        assert SIX_BYTES.unpacked(SIX_BYTES.packed(kept)) == kept == pytest.approx(value, 1e-11)


def test_typed_constants_of_every_shape():
    declarations = """
        Type Point=Record x,y:Integer end;
        Const Grid:Array[0..1,1..2] of Byte=((1,2),(3,4)); Digits:Array[0..2] of Char='789';
              Path:Array[Boolean] of Point=((x:5;y:-6),(x:0;y:1));
              Vowels:Set of Char=['a','e'..'f']; Half:Real=1; None:^Point=nil;"""
    statements = "Write(Grid[1,1],Digits[1],Path[False].y,'f' in Vowels,Half/2:4:1,None=nil)"
    assert printed(statements, declarations) == "38-6TRUE 0.5TRUE"


def test_a_typed_constant_keeps_its_value_between_calls():
    counter = "Procedure Count; Const n:Integer=7; begin n:=n+1; Write(n) end;"
    assert printed("Count; Count", counter) == "89"


@pytest.mark.parametrize(
    ("loop", "text"),
    [
        ("for b:=250 to 255 do n:=n+1; Write(n,b:4)", "6 255"),
        ("for b:=2 downto 0 do n:=n+1; Write(n)", "3"),
        ("for b:=0 to n-1 do n:=n+1; Write(n)", "0"),
        ("for i:=MaxInt-1 to MaxInt do n:=n+1; Write(n)", "2"),
    ],
)
def test_for_counts_to_the_end_of_its_type(loop, text):
    assert printed(f"n:=0; {loop}", "Var b:Byte; i,n:Integer;") == text


def test_case_takes_the_first_label_that_fits_or_else():
    arms = "case i of 1..3:Write('a'); 3,4:Write('b'); -MaxInt..0:; else Write('c'); Write('d') end"
    assert printed(f"for i:=0 to 5 do {arms}", "Var i:Integer;") == "aaabcd"


def test_exit_leaves_one_routine_and_halt_leaves_all():
    routines = """
        Procedure Outer(Var n:Integer);
          Procedure Inner; begin n:=n+300; Exit; n:=0 end;
        begin Inner; Write(n); Halt end;"""
    assert printed("i:=1; Outer(i); Write('no')", "Var i:Integer;" + routines) == "301"


def test_no_heading_long_names_and_the_other_brackets():
    source = "Var _a,a_,a:Array(.1..2.) of Byte; begin _a(.1.):=1; a_[1]:=2; Write(_a[1],a[1]) end."
    assert rows(ran(source)) == "10"


def test_a_pointer_to_a_type_of_one_letter_is_no_control_character():
    declarations = "Type P=^T; T=Record next:P; c:Char end; Var p1:P;"
    assert printed("New(p1); p1^.next:=p1; p1^.c:=^A; Write(Ord(p1^.next^.c))", declarations) == "1"


def test_dispose_gives_memory_back():
    declarations = "Type Big=Array[1..9000] of Integer; Var p:^Big; i:Integer;"
    assert printed("for i:=1 to 50 do begin New(p); Dispose(p) end; Write(i)", declarations) == "50"


def test_what_release_gave_back_is_not_handed_out_twice():
    statements = "Mark(m); New(p); Dispose(p); Release(m); New(p); New(q); Write(p=q)"
    assert printed(statements, "Var m,p,q:^Integer;") == "FALSE"


def test_a_sine_takes_half_as_long_as_on_the_apple():
    def ms(value):
        source = program(f"for i:=1 to 100 do x:={value}", "Var i:Integer; x:Real;")
        return ran(source).report["machine_ms"]

    assert ms("Sin(x)") - ms("x") == pytest.approx(100 * 35.6 / 2, rel=0.01)


def test_random_stays_in_its_range_and_follows_the_seed():
    source = program("Randomize; for i:=1 to 70 do Write(Random(3))", "Var i:Integer;")
    first, again, other = (rows(ran(source, "", "--seed", seed)) for seed in (1, 1, 2))
    assert set(first) == set("012") and first == again != other
    assert printed("x:=Random; Write((x>0) and (x<1))", STRINGS) == "TRUE"


def test_delay_takes_its_milliseconds():
    short, long = (ran(program(f"Delay({ms})")).report["machine_ms"] for ms in (0, 1234))
    assert long - short == pytest.approx(1234, abs=1)


@pytest.mark.parametrize(
    ("statements", "keys", "text"),
    [
        ("Readln(i,x); Write(i,x:4:1)", "13 BACKSPACE 2 SPACE 2.5 ENTER", "12 2.5\n12 2.5"),
        ("i:=7; Readln(i); Write(i)", "ENTER", "7"),
        ("Read(n); Write('|',n)", "abcdefg ENTER", "abcdefg|abcde"),
        ("Read(Kbd,c); Write(Ord(c)); Read(Trm,c)", "UP z", "240z"),
        ("repeat until KeyPressed; Read(Kbd,c); Write(Ord(c))", "wait:500 ESC", "252"),
        ("repeat {$I-} Readln(i) {$I+} until IOResult=0; Write(i)", "x ENTER 5 ENTER", "x\n5\n5"),
    ],
)
def test_the_keyboard(statements, keys, text):
    assert printed(statements, STRINGS, keys) == text


def test_lines_are_inserted_and_deleted_at_the_cursor():
    lines = "Writeln('a'); Writeln('b'); Writeln('c'); GotoXY(1,2);"
    assert ran(program(f"{lines} InsLine; GotoXY(1,9)")).text[:4] == ["a", "", "b", "c"]
    assert ran(program(f"{lines} DelLine; GotoXY(1,9)")).text[:3] == ["a", "c", ""]


def test_low_video_swaps_the_inks_until_norm_video():
    pixels = ran(program("LowVideo; LowVideo; Write(' '); NormVideo; Write(' ')")).pixels
    assert (pixels[0], pixels[8]) == (1, 0)
