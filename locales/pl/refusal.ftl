refusal-house-rule = { $audience ->
        [command-line] według zasad domowych ({ $settings }) { $fault }
       *[anyone] według zasad domowych { $fault }
    }
refusal-checkmated = partia jest skończona: { $color } dostały mata
    .label = { $threat }
refusal-stalemated = partia jest skończona: { $color } są w pacie
    .label = nie może już być żadnego ruchu
refusal-no-portals = ten ruch wymaga portali, a to są zwykłe szachy
    .help = szachy portalowe zaczynają się od ustawienia portali, na przykład 1. O@e4 O@a5, albo od znacznika Portals lub pozycji FEN z portalami
refusal-placement-required = { $color } muszą najpierw ustawić portal w rzędzie { $rank }
    .label = ustawienie zapisuje się tak: O@e{ $rank }
refusal-null-move = nie zapisano tu ruchu, a { $color } nie mogą go oddać
    .label = pusty ruch jest dozwolony tylko w wariancie
refusal-no-piece = { $color } nie mają { FORM($role, "gen") }
refusal-no-piece-on-square = { $color } nie mają { FORM($role, "gen") } na { $place }
refusal-no-piece-on-file = { $color } nie mają { FORM($role, "gen") } na linii { $place }
refusal-no-piece-on-rank = { $color } nie mają { FORM($role, "gen") } w rzędzie { $place }
refusal-only-on = tylko na { $squares }
refusal-cannot-capture = { $piece } z { $from } nie może { $target ->
        [square] bić na { $what }
        [file] bić na linii { $what }
        [victim] zbić { FORM($what, "gen") }
       *[nothing] niczego zbić
    }
refusal-no-capturer = { $color } nie mają { FORM($role, "gen") }, { FORM($role, "gender") ->
        [feminine] która mogłaby
       *[masculine] który mógłby
    } { $target ->
        [square] bić na { $what }
        [file] bić na linii { $what }
        [victim] zbić { FORM($what, "acc") }
       *[nothing] cokolwiek zbić
    }
refusal-either-portal = pasuje więcej niż jeden prawidłowy ruch: { $moves }
    .label = { $role } z { $from } może wejść do każdego z portali
refusal-several-moves = pasuje więcej niż jeden prawidłowy ruch: { $moves }
    .label = { $role } z { $from } może wykonać każdy z nich
refusal-several-pieces = pasuje więcej niż jeden prawidłowy ruch: { $moves }
    .label = mogą go wykonać { FORM($role, "plural") } z { $squares }

## A piece

refusal-already-there = { $role } już stoi na { $square }
refusal-no-pawn-reaches = żaden pion { FORM($color, "gen") } nie może pójść na { $square }
    .label = pion idzie prosto, a bije o jedno pole na ukos
refusal-no-pawn-pushed = żaden pion { FORM($color, "gen") } nie może pójść prosto na { $square }
    .label = bicie pionem zapisuje się z jego linią
refusal-unreachable = { $role } z { $from } nie może pójść na { $square }
    .label = { $role } tak nie chodzi
refusal-nor-others = { $count ->
        [one] z { $squares } też nie można tam pójść
       *[other] nie można tam też pójść z { $squares }
    }
refusal-blocked-shorthand = { $role } z { $from } nie może pójść na { $square }: portal na { $entry } jest zablokowany przez { FORM($blocker, "acc") } na { $at }
    .label = prowadziłoby tam tylko przejście przez { $entry }
refusal-nothing-to-capture = { $role } z { $from } nie ma czego bić na { $square }
    .label = pion idzie na ukos tylko wtedy, gdy bije
refusal-path-blocked = { $role } z { $from } nie może pójść na { $square }: drogę zagradza { $blocker } na { $at }
    .label = przeszkoda na { $at }
refusal-not-straight-ahead = pion nie bije na wprost
refusal-stopped-by-portal = { $role } z { $from } nie może minąć zablokowanego portalu na { $portal }
    .label = przy { $setting } musi się tam zatrzymać
refusal-must-teleport = { $role } z { $from } nie może minąć otwartego portalu na { $entry }
    .label = wchodzi na { $entry } i wychodzi na { $exit }
refusal-own-piece = { $role } z { $from } nie może pójść na { $at }: stoi tam { $other } { FORM($color, "gen") }
refusal-not-a-portal = { $role } z { $from } nie może się teleportować z pola { $square }: nie ma tam portalu
    .label = { $count ->
            [one] oba portale są na { $portals }
           *[other] portale są na { $portals }
        }
refusal-portals-cancelled = { $role } z { $from } się nie teleportuje: oba portale są na { $square }
    .label = portale się znoszą
refusal-portal-blocked = { $role } z { $from } nie teleportuje się na polu { $square }: wyjście blokuje { $blocker } na { $at }
    .label = dla { FORM($role, "gender") ->
            [feminine] tej
           *[masculine] tego
        } { FORM($role, "gen") } { $square } to zwykłe pole
refusal-push-capture = { $role } z { $from } nie może wejść prosto do portalu na { $square } i bić na wyjściu
    .label = na { $at } stoi { $blocker }
refusal-wrong-exit = { $role } z { $from } wchodzi do portalu na { $square } i wychodzi na { $exit }, ale nie może skończyć ruchu na { $end }
refusal-capture-ends = bicie na { $portal } kończy ruch na { $exit }
refusal-no-second-step = pion nie może pójść o jeszcze jedno pole
refusal-stops-on-exit = { $role } zatrzymuje się na wyjściu
refusal-past-own-square = nie może iść dalej przez własne pole
refusal-board-ends = tam kończy się szachownica
refusal-only-towards = z { $exit } może iść dalej tylko w stronę { $next }
refusal-blocked-beyond-exit = { $role } z { $from } wychodzi na { $exit }, ale dalej drogę zagradza { $blocker } na { $at }
    .label = przeszkoda na { $at }
refusal-comes-back = { $role } z { $from } { FORM($role, "gender") ->
        [feminine] weszłaby do portalu na { $square } i wróciła
       *[masculine] wszedłby do portalu na { $square } i wrócił
    } na { $from } bez bicia
    .label = nic by się nie zmieniło

## Promotion

refusal-promotion-required = { $mover } z { $from } kończy ruch w ostatnim rzędzie, więc musi nastąpić promocja
    .label = podaj nową figurę
refusal-no-promotion = w tym ruchu nie ma promocji { FORM($mover, "gen") } z { $from }
    .label = promuje się tylko piona, który kończy ruch w ostatnim rzędzie
refusal-promotion-to = { $mover } z { $from } nie może zostać { FORM($choice, "ins") }
    .label = wybierz hetmana, wieżę, gońca lub skoczka
refusal-queen-only = { $mover } z { $from } może w tym ruchu zostać tylko hetmanem

## The king

refusal-move-exposes = po ruchu { FORM($role, "ins") } z { $from } król jest szachowany: { $threat }
refusal-step-exposes = po kroku z { $from } na { $to } król jest szachowany: { $threat }
refusal-placement-exposes = po ustawieniu portalu na { $square } król jest szachowany: { $threat }
refusal-null-move-exposes = po pustym ruchu król jest szachowany: { $threat }
refusal-stays-in-check = to nie broni przed szachem
refusal-puts-in-check = to wystawia króla na szach
refusal-takes-own-king = krokiem z { $from } na { $to } { $color } straciłyby własnego króla
    .label = teleportowana bierka bije króla na drugim portalu

## A portal

refusal-portal-elsewhere = portal { FORM($color, "gen") } jest na { $from }, a nie na { $written }
refusal-portal-already-there = portal { FORM($color, "gen") } już jest na { $to }
refusal-step-too-far = portal { FORM($color, "gen") } z { $from } nie może pójść na { $to }
    .label = portal przesuwa się o jedno pole
refusal-step-cancels = krok na { $to } niczego nie teleportuje: jest tam drugi portal
    .label = portale się znoszą
refusal-step-no-piece = krok na { $to } niczego nie teleportuje: nie stoi tam żadna bierka
refusal-step-blocked = krok nie może teleportować { FORM($piece, "gen") } z { $to }: wyjście blokuje { $blocker } na { $exit }
refusal-step-other-exit = krok przenosi { FORM($piece, "acc") } z { $to } na { $exit }, a nie na { $written }
    .label = bierka trafia na drugi portal i nie idzie dalej
refusal-step-no-promotion = krok na { $to } nie daje promocji: nie stoi tam żadna bierka
refusal-already-placed = portal { FORM($color, "gen") } jest już ustawiony, na { $placed }
    .label = krok zapisuje się bez znaku @
refusal-placement-rank = { $color } ustawiają portal w rzędzie { $rank }, a nie na { $square }
refusal-placement-occupied = portal ustawia się na wolnym polu, a na { $square } stoi { $piece }

## Castling

refusal-castling-not-given = { $color } nie mogą wykonać { FORM($side, "gen") }: FEN nie daje do niej prawa
    .label = w prawach do roszady musi być litera { $letter }, a król i wieża muszą stać na polach początkowych
refusal-castling-not-given-960 = prawa do roszady nie wskazują żadnej wieży po tej stronie króla
refusal-castling-lost = { $color } nie mogą wykonać { FORM($side, "gen") }: straciły do niej prawo, bo był już ruch królem lub tą wieżą albo wieżę zbito
    .label = król i wieża nie stały cały czas na { $king } i { $rook }
refusal-castling-lost-960 = był już ruch królem lub tą wieżą albo wieżę zbito
refusal-castling-portal = { $color } nie mogą wykonać { FORM($side, "gen") }: między królem a wieżą jest portal na { $portal }
refusal-castling-blocked = { $color } nie mogą wykonać { FORM($side, "gen") }: drogę zagradza { $blocker } na { $at }
refusal-castling-out-of-check = { $color } nie mogą wykonać { FORM($side, "gen") } spod szacha: { $threat }
refusal-castling-across-check = { $color } nie mogą wykonać { FORM($side, "gen") } przez pole { $square }: { $threat }
refusal-castling-into-check = { $color } nie mogą wykonać { FORM($side, "gen") } pod szacha: { $threat }
