Program Snake;
(* Menez le serpent aux coeurs, avec les flèches.
   || Steer the snake to the hearts, with the arrows. *)
Const Width = 40; Height = 22;
      Pause = 150; (* entre deux pas, en ms || between two steps, in ms *)
      Longest = 250;
      Wall = #143; Body = 'O'; Heart = #228;
      (* Les flèches : haut, bas, gauche, droite
         || The arrow keys: up, down, left, right *)
      Across: Array[#240..#243] of Integer =
        (0, 0, -1, 1);
      Down: Array[#240..#243] of Integer =
        (-1, 1, 0, 0);
Var field: Array[1..Width, 1..Height] of Char;
    trail: Array[0..Longest] of Record x, y: Byte end;
    head, tail, x, y, score: Integer;
    way, key, met: Char;

Procedure Put(x, y: Integer; c: Char);
begin
  field[x, y] := c;
  GotoXY(2 * x - 1, y);
  if c = Wall then Write(c, c) else Write(c)
end;

Procedure DropHeart;
Var x, y: Integer;
begin
  repeat
    x := 1 + Random(Width);
    y := 1 + Random(Height)
  until field[x, y] = ' ';
  Put(x, y, Heart)
end;

Procedure Start;
begin
  Randomize;
  ClrScr;
  FillChar(field, SizeOf(field), ' ');
  for x := 1 to Width do begin
    Put(x, 1, Wall); Put(x, Height, Wall)
  end;
  for y := 2 to Height - 1 do begin
    Put(1, y, Wall); Put(Width, y, Wall)
  end;
  x := 3; y := Height div 2; way := #243;
  head := 0; tail := 1; score := 0;
  DropHeart
end;

Procedure Advance;
begin
  head := (head + 1) mod Longest;
  trail[head].x := x; trail[head].y := y;
  Put(x, y, Body);
  if met = Heart then begin
    score := score + 1;
    DropHeart
  end;
  (* Sa queue suit, s'il est assez long.
     || Its tail follows, if it is long enough. *)
  if (head - tail + Longest) mod Longest > score + 2 then begin
    Put(trail[tail].x, trail[tail].y, ' ');
    tail := (tail + 1) mod Longest
  end
end;

begin
  Start;
  met := ' ';
  repeat
    Advance;
    GotoXY(1, Height + 1);
    Write(Heart, score:4, ' ');
    Delay(Pause);
    if KeyPressed then begin
      Read(Kbd, key);
      if key in [#240..#243] then way := key
    end;
    x := x + Across[way]; y := y + Down[way];
    met := field[x, y]
  until met in [Wall, Body];
  Writeln(^G, 'Perdu !'||'Game over!')
end.
