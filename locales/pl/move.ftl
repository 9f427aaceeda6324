move-pass = { FORM($color, "title") } oddają ruch.
move-placement = { FORM($color, "title") } ustawiają portal na { $to }.
move-direct = { FORM($piece, "title") } idzie z { $from } na { $to }.
move-castle = Roszada: { $king } idzie z { $from } na { $to }, a { $rook } z { $rook_from } na { $rook_to }.
move-castle-king-stays = Roszada: { $king } zostaje na { $from }, a { $rook } idzie z { $rook_from } na { $rook_to }.
move-castle-rook-stays = Roszada: { $king } idzie z { $from } na { $to }, a { $rook } zostaje na { $rook_from }.
move-passage = { FORM($piece, "title") } z { $from } wchodzi do portalu na { $entry } i wychodzi na { $exit }.
move-passage-onward = { FORM($piece, "title") } z { $from } wchodzi do portalu na { $entry }, wychodzi na { $exit } i idzie dalej na { $to }.
move-step = Portal { FORM($color, "gen") } robi krok z { $from } na { $to }.
move-step-cancels = Portal { FORM($color, "gen") } robi krok z { $from } na { $to } i oba portale się znoszą.
move-step-blocked = Portal { FORM($color, "gen") } robi krok z { $from } na { $to }. { FORM($piece, "title") } zostaje na miejscu, bo wyjście blokuje { $blocker } na { $exit }.
move-step-teleports = Portal { FORM($color, "gen") } robi krok z { $from } na { $to } i teleportuje stamtąd { FORM($piece, "acc") } na { $exit }.
move-cancelled = Portale na { $portal } się znoszą.
move-over-blocked = Mija portal na { $portal }, zablokowany przez { FORM($blocker, "acc") } na { $exit }.
move-on-blocked = Zostaje na portalu na { $portal }, zablokowanym przez { FORM($blocker, "acc") } na { $exit }.
move-capture = Bije { FORM($victim, "acc") } na { $square }.
move-double-capture = Bije { FORM($victim, "acc") } na { $square } oraz { FORM($second, "acc") } na { $exit }.
move-step-capture = Teleportowana bierka bije { FORM($victim, "acc") } na { $square }.
move-promotion = Pion zostaje { FORM($role, "ins") }.
move-check = Szach: { $threat }.
move-checkmate = Mat: { $threat }.
move-stalemate = Pat: { $color } nie mają ruchu.

## How a king can be taken. $when is "now", or "then" after a move that is refused.

move-threat = { $piece } z { $from } { $when ->
        [then] może wtedy
       *[now] może
    } zbić króla na { $king }
move-threat-on-exit = { $piece } z { $from } { $when ->
        [then] może wtedy
       *[now] może
    } wejść do portalu na { $entry } i zbić króla na wyjściu, na { $king }
move-threat-by-passage = { $piece } z { $from } { $when ->
        [then] może wtedy
       *[now] może
    } wejść do portalu na { $entry }, wyjść na { $exit } i zbić króla na { $king }
move-threat-en-passant = { $piece } z { $from } { $when ->
        [then] może wtedy
       *[now] może
    } biciem w przelocie wejść do portalu na { $entry } i zbić króla na wyjściu, na { $king }
move-threat-by-step = portal { FORM($color, "gen") } { $when ->
        [then] może wtedy
       *[now] może
    } zrobić krok z { $portal } na { $from } i teleportować stamtąd { FORM($piece, "acc") }, bijąc króla na { $king }
