:- module(anlam_optimal_evidence,
          [ body_evidence/5,            % +Search, +Literals, +Types, +Set, -Evidence
            useful_literal/5            % +Evidence, +Outlook, +Literal, +Types, -Set
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../logic/bitset').
:- use_module('../logic/clause').
:- use_module('../cover/prove').
:- use_module('../cover/space').
:- use_module(bound).
:- use_module(language).
:- use_module(steps).
:- set_prolog_flag(optimise, true).

/** <module> Prove one more literal, and see whether it is of any use

A literal is proved only where the body before it holds, and for the positives first.
It is of no use, in that body or in any refinement of it, if

  - what is left is not worth having,
  - it is a test that every proof of a negative passes, or
  - a variable that it brings always equals an older one.
*/

%!  body_evidence(+Search, +Literals, +Types, +Set, -Evidence) is det.
%
%   Evidence is what the trials of all the steps after Literals share.

body_evidence(Search, Literals, Types, Set, evidence(Search, Variables, Goals, Used, Types, Set, _Rows)) :-
    Language = Search.language,
    functor(Variables, variables, Language.max_vars),
    reverse(Literals, InOrder),
    maplist(literal_atom(Language, Variables), InOrder, Atoms),
    literals_body(Atoms, Goals),
    literals_variables(Literals, Used).

%!  useful_literal(+Evidence, +Outlook, +Literal, +Types, -Set) is semidet.
%
%   Set is what the body covers with Literal, after which its variables have Types.

useful_literal(Evidence, Outlook, Literal, Types, Set) :-
    Evidence = evidence(Search, Variables, Goals, Used0, Types0, Set0, _),
    Literal = literal(_, Arguments, Inputs),
    variables_mask(Arguments, Own),
    Used is Used0 \/ Own,
    Heads is Used /\ ((2 << Search.arity) - 1),
    head_rows(Evidence, Heads, rows(Grain, Tuple, For, Against, Rest)),
    literal_atom(Search.language, Variables, Literal, Atom),
    Proof = proof(Search, Grain, Tuple, (Goals, Atom)),
    spare_positives(Outlook, Set0, Spare),
    Chunk is Spare + 2,
    (   Search.proofs == faultless
    ->  Used /\ Search.needed =:= Search.needed,
        ( Spare > 3 -> true ; front(For, Chunk, Front, _), proved_positives(Front, Chunk, Proof, Outlook, Set0, _) ),
        \+ some(Search, Grain, Tuple, Against, (Goals, Atom))
    ;   true
    ),
    proved_positives(For, Chunk, Proof, Outlook, Set0, Upper),
    proved(Search, Grain, Tuple, Rest, (Goals, Atom), Others),
    rows_set(Grain, Rest, Asked),
    Set is Upper /\ (Others \/ \Asked),
    (   Types == Types0
    ->  \+ ( (Set xor Set0) /\ Search.negatives =:= 0,
             Used /\ Search.needed =:= Used0 /\ Search.needed,
             Own /\ \Inputs /\ Search.outputs =:= 0,
             never(Search, Grain, Tuple, Against, (Goals, \+ Atom))
           )
    ;   \+ ( twins(Types0, Types, Used, Variables, New, Old),
             never(Search, Grain, Tuple, For, (Goals, Atom, New \== Old)),
             never(Search, Grain, Tuple, Rest, (Goals, Atom, New \== Old))
           )
    ).

% The rows for one choice of head variables serve all the steps that make it, so
% they are kept even if this step fails.
head_rows(Evidence, Heads, rows(Grain, Tuple, For, Against, Rest)) :-
    Evidence = evidence(Search, Variables, _, _, _, Set, Known),
    memberchk(Heads-Grain, Search.grains),
    Variables =.. [_|All],
    length(Values, Search.arity),
    append(Values, _, All),
    Tuple =.. [i|Values],
    (   nonvar(Known), memberchk(Heads-rows(For, Against, Rest), Known)
    ->  true
    ;   set_rows(Grain, Set /\ Search.positives, For),
        set_rows(Grain, Set /\ Search.negatives, Against),
        ord_subtract(Against, For, Rest),
        ( var(Known) -> Others = [] ; Others = Known ),
        nb_setarg(7, Evidence, [Heads-rows(For, Against, Rest)|Others])
    ).

set_rows(Grain, Expression, Rows) :-
    Set is Expression,
    (   Grain = grain(_, Sets, _, _)
    ->  findall(Unit-[], ( arg(Unit, Sets, Own), Own /\ Set =\= 0 ), Rows)
    ;   set_indices(Set, Units),
        findall(Unit-[], member(Unit, Units), Rows)
    ).

proved(Search, Grain, Tuple, Rows, Goal, Set) :-
    grain_table(Grain, Table),
    row_answers(Search.prover, Rows, query(Unit-_, Table, Tuple, first, Goal, Unit), Units, _),
    units_set(Grain, Units, Set).

% If it takes long to find out, the literal is kept.
never(Search, Grain, Tuple, Rows, Goal) :-
    grain_table(Grain, Table),
    attempt(Search.prover, 100000, ( lists:member(Unit-_, Rows), arg(Unit, Table, Tuple), Goal ), false).

some(Search, Grain, Tuple, Rows, Goal) :-
    grain_table(Grain, Table),
    attempt(Search.prover, 1000000, ( lists:member(Unit-_, Rows), arg(Unit, Table, Tuple), Goal ), true).

% A few rows are often enough to show that too many positives are lost.
proved_positives([], _, _, _, Set, Set).
proved_positives([Row|Rows0], Chunk, Proof, Outlook, Set0, Set) :-
    Proof = proof(Search, Grain, Tuple, Goal),
    front([Row|Rows0], Chunk, Front, Rows),
    proved(Search, Grain, Tuple, Front, Goal, Proved),
    rows_set(Grain, Front, Asked),
    Set1 is Set0 /\ (Proved \/ \Asked),
    worth_having(Outlook, Set1),
    Larger is 4 * Chunk,
    proved_positives(Rows, Larger, Proof, Outlook, Set1, Set).

front(List, Count, Front, Back) :-
    (   length(Front, Count), append(Front, Back, List)
    ->  true
    ;   Front = List, Back = []
    ).

rows_set(Grain, Rows, Set) :-
    pairs_keys(Rows, Units),
    units_set(Grain, Units, Set).
