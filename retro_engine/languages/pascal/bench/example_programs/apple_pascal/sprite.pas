PROGRAM FANTOME;
(* Redessinez-le ! Une touche l'arrête.
|| Draw it anew! Any key stops it. *)
USES TURTLEGRAPHICS, APPLESTUFF;

CONST
  GRAVITE = 1;
  BOND = 17;
  INVERSE = 6;  (* dessiner deux fois efface || to draw twice is to erase *)

VAR
  IMAGE: PACKED ARRAY[1..12, 1..16] OF BOOLEAN;
  RANG, X, Y, DX, DY: INTEGER;

PROCEDURE RANGEE(POINTS: STRING);
VAR I: INTEGER;
BEGIN
  FOR I := 1 TO 16 DO IMAGE[RANG, I] := POINTS[I] = '#';
  RANG := RANG - 1
END;

PROCEDURE MONTRE(X, Y: INTEGER);
BEGIN
  DRAWBLOCK(IMAGE, 2, 0, 0, 16, 12, X, Y, INVERSE)
END;

BEGIN
  RANG := 12;  (* la rangée 1 est en bas || row 1 is the bottom one *)
  RANGEE('.....######.....');
  RANGEE('...##########...');
  RANGEE('..############..');
  RANGEE('..##..####..##..');
  RANGEE('..##..####..##..');
  RANGEE('#.############.#');
  RANGEE('#######..#######');
  RANGEE('..####....####..');
  RANGEE('..#####..#####..');
  RANGEE('..############..');
  RANGEE('..###.####.###..');
  RANGEE('..#....##....#..');
  INITTURTLE;
  X := 0;  DX := 3;
  Y := 0;  DY := BOND;
  MONTRE(X, Y);
  REPEAT
    MONTRE(X + DX, Y + DY);
    MONTRE(X, Y);
    X := X + DX;
    Y := Y + DY;
    DY := DY - GRAVITE;
    IF (X + DX < 0) OR (X + DX > 264) THEN DX := -DX;
    IF Y + DY < 0 THEN BEGIN
      DY := BOND;
      NOTE(12, 4)
    END
  UNTIL KEYPRESS
END.
