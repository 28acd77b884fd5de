:- module(anlam_beam,
          [ empty_body/3,               % +Positives, +Negatives, -Body
            body_parts/2,               % +Body, -Parts
            body_counts/4,              % +Body, -P, -N, -Length
            body_gain/2,                % +Body, -Gain
            body_without/3,             % +Body, +Part, -Rest
            offers/4,                   % +Pool, +Judge, +Body, -Offers
            empty_beam/2,               % +Width, -Beam
            refine/6,                   % +Space, +Judge, +Offers, +Body, +Beam0, -Beam
            beam_bodies/2               % +Beam, -Bodies
          ]).
:- use_module(library(lists)).
:- use_module('../cover/space').
:- use_module(constraints).
:- use_module(score).
:- set_prolog_flag(optimise, true).

/** <module> The few bodies with the most information gain

This is the learner's inner loop. A step that takes a body from P0 positives
and N0 negatives to P and N gains

    P * (log(P / (P + N)) - log(P0 / (P0 + N0)))

less a charge for the part's cost, and a body's gain is the sum over its steps.
A step gains most when N is 0, so with the parts in order of their positives,
most of them need never be looked at.

    body(Gain, Positives, Negatives, P, N, Length, Parts)
*/

%!  empty_body(+Positives, +Negatives, -Body) is det.

empty_body(Positives, Negatives, body(0.0, Positives, Negatives, P, N, 0, [])) :-
    P is popcount(Positives),
    N is popcount(Negatives).

%!  body_parts(+Body, -Parts) is det.
%
%   Parts are in the order in which they were added.

body_parts(body(_, _, _, _, _, _, Last), Parts) :-
    reverse(Last, Parts).

%!  body_counts(+Body, -P, -N, -Length) is det.

body_counts(body(_, _, _, P, N, Length, _), P, N, Length).

%!  body_gain(+Body, -Gain) is det.

body_gain(body(Gain, _, _, _, _, _, _), Gain).

%!  body_without(+Body, +Part, -Rest) is det.
%
%   Rest keeps Body's cover, to be refined by a part that implies Part.

body_without(body(Gain, Positives, Negatives, P, N, Length0, Parts0), Part,
             body(Gain, Positives, Negatives, P, N, Length, Parts)) :-
    selectchk(Part, Parts0, Parts),
    arg(2, Part, Own),
    Length is Length0 - Own.

%!  offers(+Pool, +Judge, +Body, -Offers) is det.
%
%   Offers has `P-Part`, most positives first, for the parts in Pool that could
%   improve Body or any refinement of it.

offers(Pool, Judge, body(_, Positives, Negatives, _, N, _, _), Offers) :-
    fewer_than(Judge, N, Limit),
    counted(Pool, Positives, Negatives, Judge.minpos, Limit, Unsorted),
    sort(1, @>=, Unsorted, Offers).

% A part must rule out a negative, unless the user's constraints may need it anyway.
fewer_than(Judge, N, Limit) :-
    (   idle(Judge.censor)
    ->  Limit = N
    ;   Limit is N + 1
    ).

counted([], _, _, _, _, []).
counted([Part|Pool], Positives, Negatives, Least, N, Offers0) :-
    Part = part(Set, _, _, _),
    P is popcount(Set /\ Positives),
    (   P >= Least,
        popcount(Set /\ Negatives) < N
    ->  Offers0 = [P-Part|Offers]
    ;   Offers0 = Offers
    ),
    counted(Pool, Positives, Negatives, Least, N, Offers).

%!  empty_beam(+Width, -Beam) is det.
%
%   A beam is `beam(Room, Floor, Bodies)`, with the worst body first. Once it
%   is full, a newcomer must gain more than Floor.

empty_beam(Width, beam(Width, -1.0e100, [])).

%!  beam_bodies(+Beam, -Bodies) is det.
%
%   Bodies are best first.

beam_bodies(beam(_, _, Worst), Bodies) :-
    reverse(Worst, Bodies).

%!  refine(+Space, +Judge, +Offers, +Body, +Beam0, -Beam) is det.
%
%   Beam is the best of Beam0 and of Body with each of Offers added.

refine(Space, Judge, Offers, Body, Beam0, Beam) :-
    Body = body(Gained, Positives, Negatives, P, N, Length, Parts),
    Information is -log(P / (P + N)),
    Room is Judge.clauselength - 1 - Length,
    length([_|Parts], Count),
    least_positives(Judge, Count, Judge.minpos, P, Least),
    Beam0 = beam(_, Floor, _),
    Bar is Floor - Gained,
    fewer_than(Judge, N, Limit),
    scan(Offers, Positives, Negatives, Limit, Least, Information, Bar,
         parent(Space, Judge.censor, Room, Gained, Length, Parts), Beam0, Beam).

% The encoding-length stop, as a least number of positives.
least_positives(Judge, Count, From, To, Least) :-
    (   between(From, To, Least),
        within_encoding_length(Judge, Least, Count)
    ->  true
    ;   Least is To + 1
    ).

scan([Most-Part|Offers], Positives, Negatives, N0, Least, Information, Bar, Parent, Beam0, Beam) :-
    Most >= Least,
    Most * Information > Bar,
    !,
    Part = part(Set, _, Cost, _),
    P is popcount(Set /\ Positives),
    (   P >= Least,
        (P - Cost) * Information > Bar,
        N is popcount(Set /\ Negatives),
        N < N0,
        Gain is (P - Cost) * Information + P * log(P / (P + N)),
        Gain > Bar,
        admitted(Parent, Part, Positives, Negatives, P, N, Gain, Beam0, Beam1, Bar1)
    ->  scan(Offers, Positives, Negatives, N0, Least, Information, Bar1, Parent, Beam1, Beam)
    ;   scan(Offers, Positives, Negatives, N0, Least, Information, Bar, Parent, Beam0, Beam)
    ).
scan(_, _, _, _, _, _, _, _, Beam, Beam).

admitted(parent(Space, Censor, Room, Gained, Length0, Parts), Part, Positives0, Negatives0, P, N, Own, Beam0, Beam, Bar) :-
    Part = part(Set, Added, _, _),
    (   Added > Room
    ->  note_bound(Space, clauselength),
        fail
    ;   true
    ),
    \+ memberchk(Part, Parts),
    Length is Length0 + Added,
    (   idle(Censor)
    ->  true
    ;   reverse([Part|Parts], InOrder),
        (   Negatives0 =:= 0
        ->  \+ forbidden(Censor, InOrder, [P, N, Length])
        ;   \+ pruned(Censor, InOrder)
        )
    ),
    Gain is Gained + Own,
    Positives is Positives0 /\ Set,
    Negatives is Negatives0 /\ Set,
    entered(body(Gain, Positives, Negatives, P, N, Length, [Part|Parts]), Beam0, Beam),
    Beam = beam(_, Floor, _),
    Bar is Floor - Gained.

% Of two bodies with the same cover, the shorter stays.
entered(Body, beam(Room0, Floor0, Bodies0), beam(Room, Floor, Bodies)) :-
    Body = body(_, Positives, Negatives, P, N, Length, _),
    Twin = body(_, Positives, Negatives, P, N, Other, _),
    (   memberchk(Twin, Bodies0)
    ->  Length < Other,
        selectchk(Twin, Bodies0, Rest),
        Room = Room0
    ;   Room0 =:= 0
    ->  Bodies0 = [_|Rest],
        Room = 0
    ;   Rest = Bodies0,
        Room is Room0 - 1
    ),
    inserted(Rest, Body, Bodies),
    (   Room =:= 0
    ->  Bodies = [body(Floor, _, _, _, _, _, _)|_]
    ;   Floor = Floor0
    ).

inserted([Other|Others], Body, [Other|Bodies]) :-
    arg(1, Other, Less),
    arg(1, Body, Gain),
    Less < Gain,
    !,
    inserted(Others, Body, Bodies).
inserted(Others, Body, [Body|Others]).
