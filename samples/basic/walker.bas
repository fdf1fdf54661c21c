100 REM Walks an exported board of up to 80 by 22 cells. Arrows or WASD walk; Q quits.
110 REM   phasec export samples/console -o out --target basic --code-page cp437
120 REM   sort -n out/levels.bas samples/basic/walker.bas > out/game.bas
130 REM   pcbasic out/game.bas
140 GOSUB 10100: DIM TAKEN%(THING.COUNT%), SHOWN.X%(MOST.SPRITES%), SHOWN.Y%(MOST.SPRITES%)
150 PHASE% = 0: X% = PHASES.START.X%(0): Y% = PHASES.START.Y%(0): GOSUB 1000
200 REM The main loop. An arrow arrives as two characters, the last H, P, K or M.
210 WHILE ENDING$ = ""
220   LOCATE 1, 1: PRINT PHASES.NAME$(PHASE%); "   items"; ITEMS%;
230   LOCATE Y% + 2, X% + 1: COLOR 15: PRINT "@";: COLOR 7
240   K$ = RIGHT$(INKEY$, 1): IF K$ = "" THEN 240
250   IF K$ = "q" OR K$ = "Q" THEN ENDING$ = "You left"
260   NX% = X% + (K$ = "a" OR K$ = "K") - (K$ = "d" OR K$ = "M")
270   NY% = Y% + (K$ = "w" OR K$ = "H") - (K$ = "s" OR K$ = "P")
280   IF ENDING$ = "" THEN GOSUB 2000
290 WEND
300 LOCATE 23, 1: PRINT ENDING$; " in "; PHASES.NAME$(PHASE%); ", with"; ITEMS%; "items."
310 END
1000 REM Enters phase PHASE%: reads its rows, starts its time table and draws it.
1010 GOSUB 10200: GOSUB 10300: FIRST% = PHASES.FIRST.THING%(PHASE%)
1020 LAST% = FIRST% + PHASES.THING.COUNT%(PHASE%) - 1
1030 FOR T% = FIRST% TO LAST%
1040   IF TAKEN%(T%) OR TILES.ROLE%(THINGS.TILE%(T%)) = ROLE.START% THEN GOSUB 1100
1050 NEXT
1060 WIDTH 80: CLS
1070 FOR I% = 0 TO PHASES.HEIGHT%(PHASE%) - 1: LOCATE I% + 2, 1: PRINT ROW$(I%);: NEXT
1080 RETURN
1100 REM Takes thing T% off the board, and leaves its ground.
1110 MID$(ROW$(THINGS.Y%(T%)), THINGS.X%(T%) + 1, 1) = TILES.CODE$(THINGS.UNDER%(T%))
1120 RETURN
2000 REM One turn: walks to NX%, NY% if that is free, and moves the sprites.
2010 GOSUB 3000: WALKS% = FREE% AND (NX% <> X% OR NY% <> Y%)
2020 CX% = X%: CY% = Y%: GOSUB 6000: IF WALKS% THEN X% = NX%: Y% = NY%
2030 FOR I% = 1 TO STEP.FRAMES%: GOSUB 10400: NEXT: GOSUB 5000
2040 IF WALKS% AND ENDING$ = "" THEN GOSUB 4000
2050 RETURN
3000 REM Sets FREE% for cell NX%, NY%, with its ROLE% and its THING%, or -1.
3010 FREE% = 0: THING% = -1
3020 IF NX% < 0 OR NY% < 0 OR NX% >= PHASES.WIDTH%(PHASE%) OR NY% >= PHASES.HEIGHT%(PHASE%) THEN RETURN
3030 FOR I% = 0 TO TILE.COUNT% - 1
3040   IF TILES.CODE$(I%) = MID$(ROW$(NY%), NX% + 1, 1) THEN ROLE% = TILES.ROLE%(I%): GROUP$ = TILES.GROUP$(I%)
3050 NEXT
3060 FOR T% = FIRST% TO LAST%
3070   IF THINGS.X%(T%) = NX% AND THINGS.Y%(T%) = NY% THEN THING% = T%
3080 NEXT
3090 FREE% = ROLE% <> ROLE.SOLID%
3100 IF ROLE% = ROLE.DOOR% THEN FREE% = INSTR(KEYS$, "[" + GROUP$ + "]") > 0
3110 RETURN
4000 REM Arrives on a cell.
4010 IF ROLE% = ROLE.HAZARD% THEN ENDING$ = "You stepped on a trap"
4020 IF ROLE% = ROLE.EXIT% THEN ENDING$ = "You found the exit"
4030 T% = THING%: IF T% < 0 THEN RETURN
4040 IF ROLE% = ROLE.ITEM% THEN ITEMS% = ITEMS% + 1: TAKEN%(T%) = -1: GOSUB 1100
4050 IF ROLE% = ROLE.KEY% THEN KEYS$ = KEYS$ + "[" + GROUP$ + "]": TAKEN%(T%) = -1: GOSUB 1100
4060 IF THINGS.TO.PHASE%(T%) < 0 THEN RETURN
4070 PHASE% = THINGS.TO.PHASE%(T%): X% = THINGS.TO.X%(T%): Y% = THINGS.TO.Y%(T%): GOTO 1000
5000 REM Rubs each sprite out, and draws it in the cell that holds its centre.
5010 FOR I% = 0 TO MOST.SPRITES% - 1: CX% = SHOWN.X%(I%): CY% = SHOWN.Y%(I%): GOSUB 6000: NEXT
5020 FOR I% = 0 TO MOST.SPRITES% - 1
5030   CX% = INT(SPRITES.X#(I%) / 2 ^ FRACTION.BITS% / CELL.WIDTH%)
5040   CY% = INT(SPRITES.Y#(I%) / 2 ^ FRACTION.BITS% / CELL.HEIGHT%): GOSUB 6100
5050   IF NOT (SPRITES.LIVE%(I%) AND INSIDE%) THEN 5090
5060   SHOWN.X%(I%) = CX%: SHOWN.Y%(I%) = CY%: LOCATE CY% + 2, CX% + 1
5070   COLOR 12: PRINT LEFT$(WAVES.GLYPH$(SPRITES.WAVE%(I%)) + "x", 1);: COLOR 7
5080   IF CX% = X% AND CY% = Y% THEN ENDING$ = "You were caught"
5090 NEXT: RETURN
6000 REM Draws cell CX%, CY% of the board again.
6010 GOSUB 6100: IF INSIDE% THEN LOCATE CY% + 2, CX% + 1: PRINT MID$(ROW$(CY%), CX% + 1, 1);
6020 RETURN
6100 INSIDE% = CX% >= 0 AND CY% >= 0 AND CX% < PHASES.WIDTH%(PHASE%) AND CY% < PHASES.HEIGHT%(PHASE%)
6110 RETURN
