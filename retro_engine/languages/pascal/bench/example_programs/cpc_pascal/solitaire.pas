Program Solitaire;
(* Ce texte est de nous. Il a les écrans de la revue,
   et ses quatre bogues. Trouvez-les, puis réparez-les :
   1. Faut-il vraiment un pion à sauter ?
   2. Choisissez un pion, puis Q. Le compte est-il bon ?
   3. Sautez vers le bas, puis reprenez ce pion.
   4. Tentez un saut de cavalier, puis un bon saut.
   || This text is ours. It has the magazine's screens,
   and its four bugs. Find them, and then mend them:
   1. Must there really be a peg to jump over?
   2. Choose a peg, then press Q. Is the count right?
   3. Jump downwards, then pick that peg up again.
   4. Try a knight's move, and then a proper jump. *)

Const Hole = 0; Peg = 1; Outside = 2; Chosen = 3;
      Look: Array[Hole..Chosen] of Char =
        (' ', #230, ' ', #231);
      Up = #240; Down = #241; Left = #242; Right = #243;

Var t: Array[1..7, 1..7] of Byte; (* le plateau || the board *)
    li, co: Integer; (* ligne et colonne visées || the row and column aimed at *)
    lm, cm: Integer; (* celles du pion choisi || those of the chosen peg *)
    holding: Boolean; (* un pion est choisi || a peg is chosen *)

(* Dessine une case. Cela ne change pas t.
   || Draws one place. That does not change t. *)
Procedure Draw(l, c: Integer; what: Byte);
begin
  GotoXY(3 * c + 5, 2 * l + 5);
  Writeln(Look[what])
end;

Procedure RowArrow(shape: Char);
begin
  GotoXY(1, 2 * li + 5);
  Writeln(shape)
end;

Procedure ColumnArrow(shape: Char);
begin
  GotoXY(3 * co + 5, 21);
  Writeln(shape)
end;

Procedure Init;
Var l, c: Integer;
begin
  for l := 1 to 7 do
    for c := 1 to 7 do
      if (l in [3..5]) or (c in [3..5])
        then t[l, c] := Peg
        else t[l, c] := Outside;
  t[4, 4] := Hole;
  li := 1; co := 1;
  holding := False
end;

Procedure Affiche;
Const Frame: Array[6..20] of String[25] = (
  '      ╭───────────╮',
  '      │  ○  ○  ○  │',
  '      │           │',
  '      │  ○  ○  ○  │',
  '╭─────╯           ╰─────╮',
  '│  ○  ○  ○  ○  ○  ○  ○  │',
  '│                       │',
  '│  ○  ○  ○     ○  ○  ○  │',
  '│                       │',
  '│  ○  ○  ○  ○  ○  ○  ○  │',
  '╰─────╮           ╭─────╯',
  '      │  ○  ○  ○  │',
  '      │           │',
  '      │  ○  ○  ○  │',
  '      ╰───────────╯');
Var row: Integer;
begin
  ClrScr;
  Writeln('':10, 'Jeu de dames Chinois'||'Chinese Checkers Game');
  GotoXY(1, 6);
  for row := 6 to 20 do Writeln('':4, Frame[row]);
  RowArrow(Right);
  ColumnArrow(Up)
end;

Procedure Aim(rows, columns: Integer);
begin
  if (rows <> 0) and (li + rows in [1..7]) then begin
    RowArrow(' ');
    li := li + rows;
    RowArrow(Right)
  end;
  if (columns <> 0) and (co + columns in [1..7])
  then begin
    ColumnArrow(' ');
    co := co + columns;
    ColumnArrow(Up)
  end
end;

Procedure Memorisation;
begin
  lm := li; cm := co;
  t[lm, cm] := Chosen;
  Draw(lm, cm, Chosen);
  holding := True
end;

Procedure Annulation;
begin
  t[li, co] := Peg;
  Draw(li, co, Peg);
  holding := False
end;

Procedure Take(l, c: Integer);
begin
  t[l, c] := Hole;
  Draw(l, c, Hole)
end;

(* Le pion choisi saute de lm, cm en li, co.
   || The chosen peg jumps from lm, cm to li, co. *)
Procedure Deplacement;
Var cas: Integer;
begin
  cas := 0;
  if li = lm then
    case co - cm of -2: cas := 1; 2: cas := 2 end;
  if co = cm then
    case li - lm of 2: cas := 3; -2: cas := 4 end;
  case cas of
    1: begin (* à gauche || left *)
         Take(lm, cm); Take(lm, cm - 1);
         t[li, co] := Peg
       end;
    2: begin (* à droite || right *)
         Take(lm, cm); Take(lm, cm + 1);
         t[li, co] := Peg
       end;
    3: begin (* en bas || down *)
         Take(lm, cm); Take(lm + 1, cm)
       end;
    4: begin (* en haut || up *)
         Take(lm, cm); Take(lm - 1, cm);
         t[li, co] := Peg
       end
  end;
  if cas > 0 then Draw(li, co, Peg);
  holding := False
end;

Procedure Selection;
Var far: Boolean;
begin
  far := (Abs(li - lm) = 2) or (Abs(co - cm) = 2);
  case t[li, co] of
    Peg: if not holding then Memorisation;
    Chosen: if holding then Annulation;
    Hole: if holding and far then Deplacement
  end
end;

Procedure Partie;
Var key: Char;
begin
  repeat
    Read(Kbd, key);
    case key of
      Up: Aim(-1, 0);
      Down: Aim(1, 0);
      Left: Aim(0, -1);
      Right: Aim(0, 1);
      ^M: Selection (* Entrée || Enter *)
    end
  until key in ['Q', 'q']
end;

Procedure Commente;
Var l, c, pegs: Integer;
begin
  pegs := 0;
  for l := 1 to 7 do
    for c := 1 to 7 do
      if t[l, c] = Peg then pegs := pegs + 1;
  ClrScr;
  if pegs = 1
    then Writeln('BRAVO'||'WELL DONE')
    else Writeln(pegs, ' pions en jeu. Perseverez.'||' pegs left. Keep trying.')
end;

begin
  Init;
  Affiche;
  Partie;
  Commente
end.
